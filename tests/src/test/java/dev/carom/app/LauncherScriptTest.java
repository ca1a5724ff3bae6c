package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of {@code ./carom} with stand-ins for Maven and Java, to see that its build lock never hangs it. */
@DisabledOnOs(OS.WINDOWS)
class LauncherScriptTest {
    @TempDir
    Path root;

    @BeforeEach
    void copyTheScript() throws IOException {
        Path script = Stream.of("carom", "../carom")
                .map(Path::of)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow();
        Files.copy(script, root.resolve("carom"));
        Files.createDirectories(root.resolve("bin"));
        Files.createDirectories(root.resolve("target/launcher"));
        command("java", "echo started");
        command("mvn", "echo >>builds; sleep 0.5; mkdir -p app/target/launcher-build/lib");
    }

    @Test
    void twoStartsBuildOnceWhereLinksCannotBeMade() throws Exception {
        command("ln", "exit 1");
        Process first = start();
        Process second = start();

        assertThat(outputOf(first, 0)).contains("started");
        assertThat(outputOf(second, 0)).contains("started");
        assertThat(Files.readAllLines(root.resolve("builds"))).hasSize(1);
    }

    @Test
    void theLockOfADeadBuildIsTakenOver() throws Exception {
        Path lock = Files.createDirectory(root.resolve("target/launcher/building"));
        Files.writeString(lock.resolve("pid"), String.valueOf(Integer.MAX_VALUE));

        assertThat(outputOf(start(), 0)).contains("started");
        assertThat(lock).doesNotExist();
    }

    @Test
    void aLockThatCannotBeMadeIsAnError() throws Exception {
        command("mkdir", "[ \"$1\" = -p ]");
        command("sleep", "exit 0");

        assertThat(outputOf(start(), 2)).contains("cannot be made");
    }

    private void command(String name, String body) throws IOException {
        Path file = Files.writeString(root.resolve("bin").resolve(name), "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Process start() throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder("bash", root.resolve("carom").toString());
        builder.environment().remove("JAVA_HOME");
        builder.environment().put("PATH", root.resolve("bin") + ":" + System.getenv("PATH"));
        return builder.redirectErrorStream(true).start();
    }

    private static String outputOf(Process process, int status) throws Exception {
        try {
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).as("it ended").isTrue();
            String output = String.join("\n", process.inputReader().lines().toList());
            assertThat(process.exitValue()).as(output).isEqualTo(status);
            return output;
        } finally {
            process.destroyForcibly();
        }
    }
}
