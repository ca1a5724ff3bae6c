package dev.carom.views.internal.form;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;

/** The line under a field that says why a value was refused. It takes no room while there is none. */
public final class ErrorLabel extends Label implements Consumer<Optional<String>> {
    public ErrorLabel() {
        getStyleClass().add("reason");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        setVisible(false);
    }

    @Override
    public void accept(Optional<String> problem) {
        setVisible(problem.isPresent());
        setText(problem.map(ErrorLabel::sentence).orElse(""));
    }

    private static String sentence(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
