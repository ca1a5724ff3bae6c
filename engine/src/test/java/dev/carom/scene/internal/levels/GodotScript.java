package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.testing.Godot4;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs real Godot 4.  Without it, the test is skipped. */
final class GodotScript {
    private GodotScript() {}

    /** Makes a project of a folder, runs a script in it with a physics engine, and returns what it printed. */
    static List<String> run(Path folder, String engine, String script) throws IOException, InterruptedException {
        String godot = Godot4.program();
        Files.writeString(
                folder.resolve("project.godot"), "config_version=5\n[physics]\n3d/physics_engine=\"" + engine + "\"\n");
        Files.writeString(folder.resolve("play.gd"), script);
        Path output = folder.resolve("output.txt");
        ProcessBuilder command = new ProcessBuilder(
                godot, "--headless", "--fixed-fps", "60", "--path", folder.toString(), "-s", "play.gd");
        command.environment().put("XDG_DATA_HOME", folder.toString());
        Process process = command.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).as("Godot ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(Files.readString(output)).doesNotContain("ERROR");
        return Files.readAllLines(output);
    }
}
