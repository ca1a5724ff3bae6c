package dev.carom.app;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that cannot be done as asked. The message is for people. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message);
    }

    Refusal(@Nullable String message, Throwable cause) {
        super(message, cause);
    }

    /** Runs code that checks what the user typed, and passes on its complaint. */
    static <T> T ofBadArgument(Supplier<T> check) {
        try {
            return check.get();
        } catch (IllegalArgumentException e) {
            throw new Refusal(e.getMessage(), e);
        }
    }
}
