package dev.carom.views.internal.actions;

import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Makes labels that a style sheet dresses. */
public final class Labels {
    private Labels() {}

    public static Label styled(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        return label;
    }

    /** Returns a label that a crowded row never cuts short. */
    public static Label whole(String text, String styleClass) {
        Label label = styled(text, styleClass);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }
}
