package dev.carom.views.internal.form;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** An edit of a value that may be previewed many times, as in scrubbing, before it is committed or cancelled. */
record PendingEdit(
        Function<UnaryOperator<Object>, Optional<String>> previewer, Runnable committer, Runnable canceller) {
    /** Sets the value to a function of what it was at the start, or returns why that was refused. */
    Optional<String> preview(UnaryOperator<Object> function) {
        return previewer.apply(function);
    }

    void commit() {
        committer.run();
    }

    void cancel() {
        canceller.run();
    }
}
