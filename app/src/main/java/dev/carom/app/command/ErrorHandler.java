package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.Terminal;
import dev.carom.debug.internal.recording.RecordingException;
import dev.carom.scene.SceneException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Turns whatever ended a command into a message and an exit status. */
public final class ErrorHandler {
    private static final int MAX_CAUSE_DEPTH = 20;

    private ErrorHandler() {}

    public static int report(Throwable failure, Terminal terminal) {
        int status = describe(failure, terminal);
        if (Boolean.getBoolean("carom.trace")) {
            terminal.trace(failure);
        }
        return status;
    }

    private static int describe(Throwable failure, Terminal terminal) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < MAX_CAUSE_DEPTH; depth++, cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                terminal.message("out of memory (" + cause.getMessage() + "). Java may use "
                        + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MiB; give it more with -Xmx, as in CAROM_OPTS=-Xmx8g ./carom");
                return ExitStatus.BAD_INPUT;
            }
            if (isForPeople(cause)) {
                terminal.message(String.valueOf(cause.getMessage()));
                return ExitStatus.BAD_INPUT;
            }
        }
        terminal.message("internal error: " + failure + "\nTo see where, run again with CAROM_OPTS=-Dcarom.trace=true");
        return ExitStatus.FAULT;
    }

    private static boolean isForPeople(Throwable failure) {
        return failure instanceof CommandException
                || failure instanceof SceneException
                || failure instanceof RecordingException
                || failure instanceof IOException
                || failure instanceof UncheckedIOException;
    }
}
