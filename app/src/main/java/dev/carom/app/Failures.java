package dev.carom.app;

import dev.carom.debug.internal.recording.RecordingException;
import dev.carom.scene.SceneException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Turns whatever ended a command into a message and an exit status. */
final class Failures {
    private static final int DEEPEST_CAUSE = 20;

    private Failures() {}

    static int report(Throwable failure, Terminal terminal) {
        int status = describe(failure, terminal);
        if (Boolean.getBoolean("carom.trace")) {
            terminal.trace(failure);
        }
        return status;
    }

    private static int describe(Throwable failure, Terminal terminal) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++, cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                terminal.message("out of memory (" + cause.getMessage() + "). Java may use "
                        + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MiB; give it more with -Xmx, as in CAROM_OPTS=-Xmx8g ./carom");
                return Status.REFUSED;
            }
            if (isForPeople(cause)) {
                terminal.message(String.valueOf(cause.getMessage()));
                return Status.REFUSED;
            }
        }
        terminal.message("internal error: " + failure + "\nTo see where, run again with CAROM_OPTS=-Dcarom.trace=true");
        return Status.FAULT;
    }

    private static boolean isForPeople(Throwable failure) {
        return failure instanceof Refusal
                || failure instanceof SceneException
                || failure instanceof RecordingException
                || failure instanceof IOException
                || failure instanceof UncheckedIOException;
    }
}
