package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import java.io.IOException;

/** A subcommand that starts JavaFX. */
abstract class WindowCommand extends Subcommand {
    /** Does the command's work. Without a display it throws {@link UnsupportedOperationException}. */
    abstract void show() throws IOException;

    @Override
    public final Integer call() throws IOException {
        try {
            show();
        } catch (UnsupportedOperationException noDisplay) {
            throw new CommandException(noDisplay.getMessage(), noDisplay);
        }
        return ExitStatus.DONE;
    }
}
