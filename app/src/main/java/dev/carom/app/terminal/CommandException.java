package dev.carom.app.terminal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that cannot be done as asked. The message is for people. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CommandException(String message) {
        super(message);
    }

    public CommandException(@Nullable String message, Throwable cause) {
        super(message, cause);
    }

    /** Runs code that checks what the user typed, and passes on its complaint. */
    public static <T> T ofBadArgument(Supplier<T> check) {
        try {
            return check.get();
        } catch (IllegalArgumentException e) {
            throw new CommandException(e.getMessage(), e);
        }
    }
}
