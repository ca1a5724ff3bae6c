package dev.carom.views.internal.shell;

import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.session.UserSettings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The timeline and the tabs under the view. Collapsed, the tabs keep their headers, and a click on one opens it. */
final class BottomTabs {
    private static final double HEADER_HEIGHT = 28;
    /** In a lower window the tabs start collapsed, to leave the view most of the space. */
    private static final double ROOMY_WINDOW = 1200;

    private static final PseudoClass COLLAPSED = PseudoClass.getPseudoClass("collapsed");

    private final TabPane tabs = new TabPane();
    private final Dock dock;
    private final VBox root;
    private final boolean startsOpen;

    BottomTabs(double windowHeight) {
        startsOpen = windowHeight >= ROOMY_WINDOW;
        tabs.setId("bottom-tabs");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinHeight(0);
        StackPane stack = new StackPane(tabs);
        dock = new Dock(Side.BOTTOM, stack, Dock.share(0.23, 176, 250), startsOpen, HEADER_HEIGHT);
        stack.getChildren().add(collapseButton());
        root = new VBox(dock);
        // A tab pane cannot be left without a selected tab, so a collapsed one only looks as if it were.
        dock.openProperty().subscribe(open -> tabs.pseudoClassStateChanged(COLLAPSED, !open));
        tabs.addEventFilter(
                MouseEvent.MOUSE_RELEASED, event -> dock.openProperty().set(true));
    }

    /** Restores the dock and the selected tab, and keeps track of them. Call it once all tabs are there. */
    void remember(UserSettings settings) {
        dock.remember(settings, "layout.tabs");
        int shown = (int) settings.number("layout.tabs.shown", 0);
        tabs.getSelectionModel()
                .select(Math.floorMod(shown, Math.max(1, tabs.getTabs().size())));
        tabs.getSelectionModel().selectedIndexProperty().subscribe(index -> settings.put("layout.tabs.shown", index));
    }

    ObservableValue<Boolean> isShown(Tab tab) {
        return tab.selectedProperty().and(dock.openProperty());
    }

    Node node() {
        return root;
    }

    BooleanProperty openProperty() {
        return dock.openProperty();
    }

    void setTimeline(Node timeline) {
        root.getChildren().setAll(timeline, dock);
    }

    void add(Tab tab) {
        tabs.getTabs().add(tab);
    }

    void show(Tab tab) {
        tabs.getSelectionModel().select(tab);
        dock.openProperty().set(true);
    }

    void reset() {
        dock.reset(startsOpen);
    }

    private Node collapseButton() {
        BooleanProperty open = dock.openProperty();
        ButtonBase button = Buttons.icon("Open or Collapse the Tabs", Feather.CHEVRON_UP, () -> open.set(!open.get()));
        button.getGraphic().rotateProperty().bind(open.map(isOpen -> isOpen ? 180 : 0));
        StackPane.setAlignment(button, Pos.TOP_RIGHT);
        return button;
    }
}
