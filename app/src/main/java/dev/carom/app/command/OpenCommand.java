package dev.carom.app.command;

import dev.carom.views.internal.shell.Launcher;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Opens the window on a scene or a recording.")
final class OpenCommand extends WindowCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "SCENE",
            description = SCENE_HELP + " Or a recording. Default: what was open last.")
    private String scene = "";

    @Override
    void show() throws IOException {
        if (scene.isEmpty()) {
            Launcher.resume(this::warn);
        } else {
            Launcher.run(scene, this::warn);
        }
    }
}
