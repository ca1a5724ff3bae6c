package dev.carom.app;

import dev.carom.scene.Samples;
import dev.carom.views.internal.shell.Launcher;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Opens the window on a scene or a recording.")
final class OpenCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "SCENE", description = SCENE_HELP + " Or a recording.")
    private String scene = Samples.DEFAULT;

    @Override
    public Integer call() throws IOException {
        try {
            Launcher.run(scene, this::warn);
        } catch (UnsupportedOperationException noDisplay) {
            throw new Refusal(noDisplay.getMessage(), noDisplay);
        }
        return Status.DONE;
    }
}
