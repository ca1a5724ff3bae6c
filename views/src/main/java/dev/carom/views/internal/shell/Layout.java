package dev.carom.views.internal.shell;

import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Menus;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Notices;
import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.session.WindowSlots;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Where everything lies in the window. */
final class Layout implements WindowSlots {

    /** In a window at least this wide, the menus share the toolbar's row. */
    private static final double ONE_ROW_WIDTH = 1560;

    private final BooleanProperty maximized = new SimpleBooleanProperty();
    private final HBox badge = new HBox();
    private final HBox toolbar = new HBox();
    private final HBox tools = bar();
    private final HBox transport = bar();
    private final HBox overlays = bar();
    private final MenuBar menus = new MenuBar();
    private final HBox menuRow = new HBox();
    private final StackPane view = new StackPane();
    private final BorderPane outliner = new BorderPane();
    private final TabPane side = new TabPane();
    private final Dock left = new Dock(Side.LEFT, outliner, Dock.share(0.1, 170, 250), true, 0);
    private final Dock right = new Dock(Side.RIGHT, side, Dock.share(0.17, 304, 350), true, 0);
    private final BottomTabs bottom;
    private final BorderPane frame = new BorderPane();
    private final StackPane root = new StackPane(frame);

    private final Deque<Runnable> cleanUps = new ArrayDeque<>();

    Layout(double windowHeight, Notices notices) {
        bottom = new BottomTabs(windowHeight);
        side.setId("side-tabs");
        side.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        view.getStyleClass().add("view-frame");
        view.setMinSize(0, 0);
        badge.getStyleClass().add("badge");
        menus.setMinWidth(Region.USE_PREF_SIZE);
        menuRow.getStyleClass().add("menu-row");

        toolbar.getStyleClass().add("main-toolbar");
        transport.getStyleClass().add("transport");
        frame.setTop(new VBox(menuRow, toolbar));
        Nodes.collapseWhenHidden(menuRow);
        root.widthProperty().map(width -> width.doubleValue() >= ONE_ROW_WIDTH).subscribe(this::arrangeTop);
        Stream.of(left, right, bottom.node()).forEach(pane -> Nodes.showWhen(pane, maximized.not()));
        Stream.of(left.openProperty(), right.openProperty(), bottom.openProperty())
                .forEach(open -> open.subscribe((old, now) -> maximized.set(false)));
        BorderPane middle = new BorderPane(new NoticeBar(view, notices), null, right, bottom.node(), left);
        middle.setMinSize(0, 0);
        frame.setCenter(middle);
        frame.setMinSize(0, 0);
        root.setId("window");
    }

    private void arrangeTop(boolean oneRow) {
        menuRow.setVisible(!oneRow);
        toolbar.getChildren().setAll(tools, TabToolbars.spring(), transport, TabToolbars.spring(), overlays);
        menuRow.getChildren().setAll(menus, TabToolbars.spring(), badge);
        if (oneRow) {
            toolbar.getChildren().add(0, menus);
            toolbar.getChildren().add(badge);
        }
    }

    private static HBox bar() {
        HBox bar = new HBox();
        bar.getStyleClass().add("tool-group");
        return bar;
    }

    Node toolbar() {
        return toolbar;
    }

    StackPane root() {
        return root;
    }

    /** Returns all that a question covers. */
    Node frame() {
        return frame;
    }

    void addToTransport(Node... controls) {
        transport.getChildren().addAll(controls);
    }

    void addToOverlays(Node... controls) {
        overlays.getChildren().addAll(controls);
    }

    void addBesideMenus(Node node) {
        badge.getChildren().add(node);
    }

    void setOutliner(Node panel) {
        outliner.setCenter(panel);
    }

    /** Adds a panel at the right, which is made from whether it shows. */
    void addSideTab(String title, Function<ObservableValue<Boolean>, Node> panel) {
        Tab tab = new Tab(title);
        tab.setContent(panel.apply(tab.selectedProperty().and(right.openProperty())));
        tab.setId(title.toLowerCase(Locale.ROOT) + "-tab");
        side.getTabs().add(tab);
    }

    void setStatus(Node status) {
        frame.setBottom(Nodes.showWhen(status, maximized.not()));
    }

    /** Adds the layout's own actions, restores it and builds the menus. Call it when every feature is installed. */
    void finish(Actions actions, UserSettings settings) {
        left.remember(settings, "layout.outliner");
        right.remember(settings, "layout.side");
        bottom.remember(settings);
        actions.add(Action.toggle("Maximize View", maximized)
                .key(KeyCode.F11)
                .shortcut(KeyCode.SPACE)
                .in(MenuGroup.VIEW_LAYOUT));
        actions.add(pane("Outliner", left.openProperty(), KeyCode.DIGIT1));
        actions.add(pane("Inspector, Physics and Layers", right.openProperty(), KeyCode.DIGIT2));
        actions.add(pane("Bottom Tabs", bottom.openProperty(), KeyCode.DIGIT3));
        actions.add(Action.of("Reset Layout", this::reset).in(MenuGroup.VIEW_LAYOUT, "Panes"));
        menus.getMenus().setAll(Menus.bar(actions));
    }

    private static Action pane(String name, BooleanProperty open, KeyCode key) {
        return Action.toggle(name, open).shortcut(key).in(MenuGroup.VIEW_LAYOUT, "Panes");
    }

    private void reset() {
        maximized.set(false);
        left.reset(true);
        right.reset(true);
        bottom.reset();
    }

    /** Runs the clean-ups, the latest first. */
    void close() {
        while (!cleanUps.isEmpty()) {
            cleanUps.pop().run();
        }
    }

    @Override
    public void addTool(Node control) {
        tools.getChildren().add(control);
    }

    @Override
    public void addOverView(Node node) {
        view.getChildren().add(node);
    }

    @Override
    public void setTimeline(Node timeline) {
        bottom.setTimeline(timeline);
    }

    @Override
    public ObservableValue<Boolean> addTab(Tab tab) {
        bottom.add(tab);
        return bottom.isShown(tab);
    }

    @Override
    public void showTab(Tab tab) {
        maximized.set(false);
        bottom.show(tab);
    }

    @Override
    public void onClose(Runnable cleanUp) {
        cleanUps.push(cleanUp);
    }
}
