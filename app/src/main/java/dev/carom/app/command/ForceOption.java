package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import dev.carom.debug.internal.OutputKind;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --force} option of every command that writes a file. */
final class ForceOption {
    @Option(names = "--force", description = "Replace a file of another kind, or a level that Carom did not write.")
    private boolean force;

    /** Ends the command if writing the file would destroy something that Carom cannot write again. */
    void requireReplaceable(Path file, OutputKind kind) {
        if (!force) {
            kind.loss(file).ifPresent(loss -> {
                throw new CommandException(
                        file + ": this would replace " + loss + ".\nChoose another name, or add --force.");
            });
        }
    }
}
