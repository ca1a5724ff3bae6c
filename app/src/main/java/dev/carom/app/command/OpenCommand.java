package dev.carom.app.command;

import dev.carom.scene.Samples;
import dev.carom.views.internal.shell.Launcher;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Opens the window on a scene or a recording.")
final class OpenCommand extends WindowCommand {
    @Parameters(arity = "0..1", paramLabel = "SCENE", description = SCENE_HELP + " Or a recording.")
    private String scene = Samples.DEFAULT;

    @Override
    void show() throws IOException {
        Launcher.run(scene, this::warn);
    }
}
