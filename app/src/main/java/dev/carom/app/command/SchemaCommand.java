package dev.carom.app.command;

import dev.carom.scene.SceneFiles;
import dev.carom.scene.SceneTypes;
import picocli.CommandLine.Command;

@Command(name = "schema", description = "Prints the JSON Schema of scene files, for a text editor.")
final class SchemaCommand extends Subcommand {
    @Override
    public Integer call() {
        terminal().text(SceneFiles.schema(SceneTypes.STANDARD).stripTrailing() + "\n");
        return ExitStatus.DONE;
    }
}
