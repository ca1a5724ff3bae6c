package dev.carom.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A game in a process of its own. */
record GameProcess(Process process, Path outputFile) implements AutoCloseable {
    static GameProcess start(Path folder, Map<String, String> environment, String... command) throws IOException {
        Path output = Files.createTempFile(folder, "output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("CAROM_"));
        builder.environment().putAll(environment);
        return new GameProcess(
                builder.redirectErrorStream(true)
                        .redirectOutput(output.toFile())
                        .start(),
                output);
    }

    /** Waits until the game has ended well, and returns what it printed. */
    String finish() throws IOException, InterruptedException {
        assertThat(process.waitFor(Listener.PATIENCE_SECONDS, TimeUnit.SECONDS))
                .as("the game ends")
                .isTrue();
        String output = Files.readString(outputFile);
        assertThat(process.exitValue()).as(output).isZero();
        return output;
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
