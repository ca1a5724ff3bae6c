package dev.carom.views.internal.session;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Asks one question at a time, without a nested event loop. */
public final class Questions {
    private final Deque<Question> waiting = new ArrayDeque<>();
    private final ReadOnlyObjectWrapper<@Nullable Question> current = new ReadOnlyObjectWrapper<>();

    public ReadOnlyObjectProperty<@Nullable Question> currentProperty() {
        return current.getReadOnlyProperty();
    }

    public @Nullable Question current() {
        return current.get();
    }

    public void ask(Question question) {
        waiting.add(question);
        advance();
    }

    /** Answers the current question with the button of this label. */
    public void answer(String label) {
        Question question = current.get();
        if (question == null) {
            return;
        }
        Question.Answer answer = question.answers().stream()
                .filter(candidate -> candidate.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + question.title() + "' has no answer " + label));
        current.set(null);
        answer.effect().run();
        advance();
    }

    private void advance() {
        if (current.get() == null) {
            current.set(waiting.poll());
        }
    }
}
