package dev.carom.views.internal.tabs.parts;

import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Nodes;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the row of controls at the top of a tab. */
public final class TabToolbars {
    private TabToolbars() {}

    public static HBox of(Node... controls) {
        HBox bar = new HBox(controls);
        bar.getStyleClass().add("tab-bar");
        return bar;
    }

    /** Returns a gap that pushes what follows to the right. */
    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    /** Returns a quiet label, for a count or a remark. */
    public static Label note(String text) {
        return Labels.styled(text, "note");
    }

    /** Returns a search field, which Escape empties. */
    public static CustomTextField filter(String id, String prompt, StringProperty text) {
        CustomTextField field = new CustomTextField();
        field.setId(id);
        field.getStyleClass().add("filter");
        field.setPromptText(prompt);
        field.setLeft(new FontIcon(Feather.SEARCH));
        field.textProperty().bindBidirectional(text);
        Nodes.onKey(field, KeyCode.ESCAPE, () -> {
            field.clear();
            field.getScene().getRoot().requestFocus();
        });
        return field;
    }
}
