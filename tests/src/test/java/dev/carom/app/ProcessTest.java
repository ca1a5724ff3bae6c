package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What shows only in a JVM of its own. */
class ProcessTest extends CommandFixture {
    private static final int PATIENCE_SECONDS = 120;

    @Test
    void aRunLoadsNoJavaFxAndPrintsUtf8InAnAsciiLocale() throws Exception {
        Path scene = scene(ball("bälle 球", 1));
        ProcessBuilder builder = java("-Xlog:class+load:file=classes.txt", "run", scene, "--ticks", 1, "--json");
        builder.environment().put("LC_ALL", "C");

        assertThat(finish(builder).expect(0).json().at("/bodies/0/name").asText())
                .isEqualTo("bälle 球");
        assertThat(Files.readAllLines(folder.resolve("classes.txt")))
                .anyMatch(line -> line.contains("RunCommand"))
                .noneMatch(line -> line.contains("javafx"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @EnabledIfSystemProperty(named = "sun.jnu.encoding", matches = "UTF-8")
    void namesAndPathsOfAnyLettersWorkInAnAsciiLocale() throws Exception {
        String name = "bälle's $HOME 100%";
        Path scene = Files.move(scene(FLOOR, ball(name, 3)), folder.resolve("scène (2).json"));
        ProcessBuilder builder = java("-Xmx256m", "why", scene, name, "floor", "--json");
        builder.environment().put("LC_ALL", "C");

        assertThat(finish(builder).expect(0).json().get("explanation").asText()).contains(name);
    }

    @Test
    void runningOutOfMemorySaysWhatToDo() throws Exception {
        Path scene = scene("{\"name\": \"crowd\", \"Spawner\": {\"count\": 900000}}");

        assertThat(finish(java("-Xmx24m", "run", scene, "--ticks", 1)).refusal())
                .contains("-Xmx")
                .hasLineCount(1);
    }

    @Test
    void shotSavesAPictureWithSomethingInIt() throws Exception {
        Outcome outcome = finish(
                java("-Xmx512m", "shot", "first-steps", "a.png", "--size", "400x300", "--show", "colliders,normals"));

        assertThat(outcome.expect(0).out() + outcome.err()).isEmpty();
        BufferedImage picture = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(picture.getWidth()).isEqualTo(400);
        assertThat(IntStream.of(picture.getRGB(100, 75, 200, 150, null, 0, 200))
                        .distinct()
                        .count())
                .isGreaterThan(20);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutADisplayTheWindowSaysSo() throws Exception {
        ProcessBuilder builder = java("-Xmx512m");
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));

        assertThat(finish(builder).refusal()).containsIgnoringCase("display");
    }

    private ProcessBuilder java(String option, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                option,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(words(arguments)));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        // The JVM announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    private Outcome finish(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                    .as("it ended")
                    .isTrue();
            return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }
}
