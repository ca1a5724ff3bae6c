package dev.carom.app;

import java.io.IOException;
import java.util.logging.Logger;

/** A subcommand that starts JavaFX. */
abstract class WindowCommand extends Subcommand {
    /** Holds the logger, which would otherwise be collected with its filter. It is set up only when first used. */
    private static final class JavaFxLog {
        static final Logger LOGGER = Logger.getLogger("javafx");
    }

    /** Does the command's work. Without a display it throws {@link UnsupportedOperationException}. */
    abstract void show() throws IOException;

    @Override
    public final Integer call() throws IOException {
        // JavaFX complains of being on the class path, where it works as well, and no user can change that.
        JavaFxLog.LOGGER.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            show();
        } catch (UnsupportedOperationException noDisplay) {
            throw new Refusal(noDisplay.getMessage(), noDisplay);
        }
        return Status.DONE;
    }
}
