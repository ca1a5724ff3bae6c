package dev.carom.views.internal.actions;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the flat buttons of toolbars and panels. They never take the keyboard's focus. */
public final class Buttons {
    private static final Duration TOOLTIP_DELAY = Duration.millis(450);
    private static final double TOOLTIP_WIDTH = 380;

    private Buttons() {}

    /** Returns a button with the action's icon, or with its name if it has none. Its id is the action's. */
    public static ButtonBase icon(Action action) {
        ButtonBase button = labelled(action);
        if (action.icon != null) {
            button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            button.getStyleClass().add("icon-only");
        }
        return button;
    }

    /** Returns a button that only a panel has, with an icon and a tooltip. */
    public static ButtonBase icon(String name, Ikon icon, Runnable effect) {
        return icon(Action.of(name, effect).icon(icon));
    }

    /** Returns a button with the action's icon and name. */
    public static ButtonBase labelled(Action action) {
        ButtonBase button = action.kind == Action.Kind.COMMAND ? new Button() : toggle(action);

        button.setOnAction(event -> {
            // Inside a text field, the event would go on to count as Enter.
            event.consume();
            action.run();
        });
        button.textProperty().bind(action.text);
        button.disableProperty().bind(action.enabled.not());
        button.setGraphic(action.icon == null ? null : new FontIcon(action.icon));
        explain(button, action::tooltip);
        return styled(button, action.id(), "tool");
    }

    /** Returns an ordinary push button that never takes the focus and is never truncated. */
    public static Button plain(String id, String text, String... styleClasses) {
        return styled(new Button(text), id, styleClasses);
    }

    private static <T extends ButtonBase> T styled(T button, String id, String... styleClasses) {
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getStyleClass().addAll(styleClasses);
        return button;
    }

    /** Returns a toolbar button that opens a menu. */
    public static MenuButton menu(String id, String text, List<MenuItem> items) {
        return styled(new MenuButton(text, null, items.toArray(MenuItem[]::new)), id, "tool");
    }

    /** Returns a button that opens a pop-over beside itself. */
    public static ButtonBase opener(String name, Ikon icon, Consumer<Node> open) {
        ButtonBase button = labelled(Action.of(name, () -> {}).icon(icon));
        button.setOnAction(event -> open.accept(button));
        return button;
    }

    /** Creates a control's tooltip lazily, on first hover: a tooltip is a window, and most are never seen. */
    public static void explain(Control control, Supplier<String> text) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip(""));
            }
            control.getTooltip().setText(text.get());
        });
    }

    /** Returns a tooltip that comes soon, wraps and stays long enough to be read. */
    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setShowDelay(TOOLTIP_DELAY);
        tooltip.setShowDuration(Duration.INDEFINITE);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(TOOLTIP_WIDTH);
        return tooltip;
    }

    private static ToggleButton toggle(Action action) {
        ToggleButton button = new ToggleButton() {
            /** The action's state selects the button; a click only asks. */
            @Override
            public void fire() {
                action.run();
            }
        };
        button.selectedProperty().bind(action.selected);
        return button;
    }
}
