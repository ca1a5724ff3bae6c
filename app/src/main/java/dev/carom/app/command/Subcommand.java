package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.app.terminal.Terminal;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.levels.Levels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What every subcommand has: the terminal, and a way to open a scene. It returns its exit status. */
abstract class Subcommand implements Callable<Integer> {
    static final String SCENE_HELP = "A scene file, a Godot, glTF or OBJ level, or a sample's name.";

    @ParentCommand
    private @Nullable CaromCommand carom;

    @Option(
            names = {"-q", "--quiet"},
            description = "Show neither warnings nor progress.")
    private boolean quiet;

    Terminal terminal() {
        return Objects.requireNonNull(carom).terminal();
    }

    Scene openScene(String pathOrSample) {
        if (isRecording(pathOrSample)) {
            throw new CommandException(
                    pathOrSample + ": this is a recording, not a scene; open, replay and diff read those");
        }
        OpenedScene opened = SceneFiles.open(pathOrSample);
        opened.warnings().forEach(this::warn);
        return opened.scene();
    }

    static boolean isRecording(String path) {
        return Recording.canOpen(path);
    }

    static boolean endsIn(String file, String extension) {
        return file.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    void warn(String warning) {
        if (!quiet) {
            terminal().message("warning: " + warning);
        }
    }

    ProgressBar progress(String label) {
        // With a constant clock the bar never reaches its initial delay, so it stays hidden.
        return new ProgressBar(terminal(), label, quiet ? () -> 0 : System::nanoTime);
    }

    static void requireSceneName(Path output) {
        if (!Levels.canWrite(output) && !endsIn(output.toString(), ".json")) {
            throw new CommandException(output + ": cannot be saved: its name must end in .json, .tscn, .gltf or .glb");
        }
    }

    static void requireOtherFile(String input, Path output) throws IOException {
        Path source = Path.of(input);
        if (Files.exists(source) && Files.exists(output) && Files.isSameFile(source, output)) {
            throw new CommandException(output + ": this is the file being read; give the result another name");
        }
    }
}
