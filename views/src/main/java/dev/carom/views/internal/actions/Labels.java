package dev.carom.views.internal.actions;

import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Makes labels with style classes. */
public final class Labels {
    private Labels() {}

    public static Label styled(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        return label;
    }

    /** Returns a label that wraps, and is always high enough for its text. */
    public static Label wrapped(String text, String... styleClasses) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Returns a label that is never truncated. */
    public static Label whole(String text, String styleClass) {
        Label label = styled(text, styleClass);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** Returns muted text that wraps. */
    public static Label note(String text) {
        return wrapped(text, "note");
    }
}
