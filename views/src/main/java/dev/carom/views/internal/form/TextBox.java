package dev.carom.views.internal.form;

import dev.carom.views.internal.actions.Nodes;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.textfield.CustomTextField;

/**
 * A text field that commits on Enter or when it is left, and goes back on Escape. Refused text is marked, and the old
 * value stands. While it has the focus, nothing overwrites what is being typed.
 */
public final class TextBox extends CustomTextField {
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("danger");

    private final Function<String, Optional<String>> commit;
    private final Consumer<Optional<String>> outcomes;
    private String brief = "";
    private String full = "";

    /**
     * Makes a field.
     *
     * @param commit takes the text, or says why not
     * @param outcomes gets the reason for each refusal, and nothing once it no longer applies
     */
    public TextBox(Function<String, Optional<String>> commit, Consumer<Optional<String>> outcomes) {
        this.commit = commit;
        this.outcomes = outcomes;
        setMinWidth(0);
        setOnAction(event -> {
            if (submit()) {
                leave();
            }
        });
        Nodes.onKey(this, KeyCode.ESCAPE, () -> {
            setText(full);
            report(Optional.empty());
            leave();
        });
        focusedProperty().addListener((source, old, focused) -> {
            if (focused) {
                setText(full);
                // A field drops control characters, which must not count as an edit.
                full = getText();
                Platform.runLater(this::selectAll);
            } else {
                submit();
                setText(brief);
            }
        });
    }

    public void show(String text) {
        show(text, text);
    }

    /** Shows the last name of a path, and the whole path while it is edited. */
    public void showPath(String path) {
        int slash = path.lastIndexOf('/');
        show(slash > 0 ? "…" + path.substring(slash) : path, path);
    }

    /** Shows a value: briefly while it is only read, and in full once it is edited. */
    void show(String brief, String full) {
        if (!isFocused()) {
            this.full = full;
            this.brief = brief;
            if (!brief.equals(getText())) {
                setText(brief);
            }
        }
    }

    /** Replaces the text even while the field has the focus. */
    void overwrite(String text) {
        brief = text;
        full = text;
        setText(text);
        selectAll();
    }

    /** Marks the field as refused, or clears the mark. */
    public void report(Optional<String> problem) {
        pseudoClassStateChanged(REFUSED, problem.isPresent());
        outcomes.accept(problem);
    }

    private boolean submit() {
        String typed = getText();
        if (typed.equals(full)) {
            report(Optional.empty());
            return true;
        }
        Optional<String> problem = commit.apply(typed);
        if (problem.isEmpty()) {
            full = typed;
            brief = typed;
        }
        report(problem);
        return problem.isEmpty();
    }

    /** Gives the keys back to the window, so that Space plays and undo undoes the edit. */
    private void leave() {
        if (getParent() != null) {
            getParent().requestFocus();
        }
    }
}
