package dev.carom.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneLimitsTest {
    /** Opens each file in the small heap of another JVM, and prints why it was refused. */
    static final class Opener {
        public static void main(String[] files) {
            for (String file : files) {
                try {
                    SceneFiles.open(file);
                } catch (SceneException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }

    @Test
    void filesPastALimitAreRefusedInASmallHeap(@TempDir Path folder) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("many.json"), "{\"entities\": [" + "{},".repeat(2_000_001) + "]}");
        Files.writeString(
                folder.resolve("long.json"), "{\"entities\": [{\"Mine\": [" + "0,".repeat(4_000_001) + "]}]}");
        Files.writeString(folder.resolve("text.json"), "{\"description\": \"" + "a".repeat(2_000_000) + "\"}");
        Files.writeString(folder.resolve("heavy.json"), "{\"entities\": [" + "{},".repeat(1_000_000) + "]}");
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("huge.json").toFile(), "rw")) {
            huge.setLength((512L << 20) + 1);
        }
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Room for the text of the largest file, twice, and not for what it describes.
                "-Xmx40m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Opener.class.getName()));
        Stream.of("many", "long", "text", "heavy", "huge")
                .forEach(name -> command.add(folder.resolve(name + ".json").toString()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output)
                .containsSubsequence("2,000,000 items", "4,000,000 items", "1,000,000 characters", "-Xmx", "512 MiB");
    }
}
