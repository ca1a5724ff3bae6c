package dev.carom.scene.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class InterruptedSaveTest {
    /** Starts to save a file, says so, and never finishes. */
    public static void main(String[] arguments) throws IOException {
        AtomicFile.write(Path.of(arguments[0]), out -> {
            out.write(new byte[1 << 17]);
            System.out.println("writing");
            while (true) {
                LockSupport.park();
            }
        });
    }

    /** The JVM treats SIGTERM as it does Ctrl-C. Windows has no such signal to send. */
    @Test
    @Timeout(120)
    @DisabledOnOs(OS.WINDOWS)
    void aSignalDuringASaveLeavesTheOldFileAndNoOther(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("scene.json"), "old");
        Process saving = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName(),
                        file.toString())
                .start();
        try {
            assertThat(saving.inputReader().readLine()).isEqualTo("writing");
            assertThat(folder.toFile().list()).hasSize(2);
        } finally {
            saving.destroy();
            saving.waitFor();
        }

        assertThat(folder.toFile().list()).containsExactly("scene.json");
        assertThat(file).hasContent("old");
    }
}
