package dev.carom.views.internal.tools.context;

import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.form.ErrorLabel;
import dev.carom.views.internal.form.NumberText;
import dev.carom.views.internal.form.TextBox;
import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.tools.snap.Rounding;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A number on a tool's card. A bad one is marked with the reason, and the old one stands. */
public record NumberOption(String label, String unit, double least, double most, DoubleProperty value) {
    /** Makes an option that the window remembers under a key. */
    public static NumberOption remembered(
            UserSettings settings, String key, String label, String unit, double least, double initial, double most) {
        DoubleProperty value = new SimpleDoubleProperty(initial);
        settings.remember(key, value);
        if (value.get() < least || value.get() > most) {
            value.set(initial);
        }
        return new NumberOption(label, unit, least, most, value);
    }

    /** Returns a row of fields, over a line for the reason of a refusal. Enter gives the keys back to the view. */
    public static Node row(Node view, NumberOption... options) {
        ErrorLabel reason = new ErrorLabel();
        HBox row = new HBox();
        row.getStyleClass().add("options");
        for (NumberOption option : options) {
            TextBox field = new TextBox(option::accept, reason);
            field.setId("option-" + option.label.toLowerCase(Locale.ROOT));
            field.show(Rounding.text(option.get()));
            row.getChildren().addAll(Labels.whole(option.label, "name"), field, Labels.whole(option.unit, "unit"));
        }
        row.focusedProperty().addListener((source, old, focused) -> {
            if (focused) {
                view.requestFocus();
            }
        });
        return new VBox(row, reason);
    }

    public double get() {
        return value.get();
    }

    private Optional<String> accept(String typed) {
        try {
            double number = NumberText.parse(typed, false).doubleValue();
            if (number < least || number > most) {
                return Optional.of(label + " must be from " + Rounding.text(least) + " to " + Rounding.text(most));
            }
            value.set(number);
            return Optional.empty();
        } catch (IllegalArgumentException notANumber) {
            return Optional.of(label + ": " + notANumber.getMessage());
        }
    }
}
