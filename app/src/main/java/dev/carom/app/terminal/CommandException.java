package dev.carom.app.terminal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A usage or input error, whose message is shown to the user without a stack trace. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CommandException(String message) {
        super(message);
    }

    public CommandException(@Nullable String message, Throwable cause) {
        super(message, cause);
    }

    /** Runs a validation, and rethrows its {@link IllegalArgumentException} as a usage error. */
    public static <T> T ofBadArgument(Supplier<T> check) {
        try {
            return check.get();
        } catch (IllegalArgumentException e) {
            throw new CommandException(e.getMessage(), e);
        }
    }
}
