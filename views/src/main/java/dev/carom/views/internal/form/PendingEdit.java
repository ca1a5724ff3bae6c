package dev.carom.views.internal.form;

import java.util.Optional;
import java.util.function.UnaryOperator;

/** An edit of a value that may be previewed many times, as in scrubbing, before it is kept or dropped. */
interface PendingEdit {
    /** Sets the value to a function of what it was at the start, or says why not. */
    Optional<String> preview(UnaryOperator<Object> function);

    void commit();

    void cancel();
}
