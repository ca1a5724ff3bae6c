package dev.carom.views.internal.actions;

import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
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
        if (action.ikon().isPresent()) {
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
        ButtonBase button = action.kind() == Action.Kind.COMMAND ? new Button() : toggle(action);
        button.setId(action.id());
        button.setOnAction(event -> action.run());
        button.setMnemonicParsing(false);
        button.textProperty().bind(action.textProperty());
        button.disableProperty().bind(action.enabledProperty().not());
        action.ikon().ifPresent(icon -> button.setGraphic(new FontIcon(icon)));
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getStyleClass().add("tool");
        explain(button, action::tooltip);
        return button;
    }

    /** Gives a control its tooltip when the pointer first comes. A tooltip is a window, and most are never seen. */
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
        button.selectedProperty().bind(action.selectedProperty());
        return button;
    }
}
