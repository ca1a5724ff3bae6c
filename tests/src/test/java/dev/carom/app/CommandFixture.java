package dev.carom.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.carom.app.command.CaromCommand;
import dev.carom.app.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.io.TempDir;

/** Writes small scenes, and runs the command line on them within this JVM. */
public abstract class CommandFixture {
    private static final ObjectMapper JSON = new ObjectMapper();

    static final String FLOOR = box("floor", -1, "[50, 1, 50]", "PhysicsStaticTag");

    @TempDir
    protected Path folder;

    public record Outcome(int status, String out, String err) {
        public Outcome expect(int wanted) {
            assertThat(status).as("exit status, with: %s", err).isEqualTo(wanted);
            assertThat(err).doesNotContain("\tat ");
            return this;
        }

        /** Returns the message of a refusal, which prints no result. */
        String refusal() {
            expect(2);
            assertThat(out).isEmpty();
            return err;
        }

        List<JsonNode> lines() {
            return out.lines().map(CommandFixture::parse).toList();
        }

        JsonNode json() {
            assertThat(lines()).hasSize(1);
            return lines().get(0);
        }
    }

    protected static Outcome carom(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = CaromCommand.execute(new Terminal(out, err, false), words(arguments));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    static String[] words(Object... arguments) {
        return Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    }

    Path scene(String... entities) {
        try {
            Path file = Files.createTempFile(folder, "scene", ".carom.json");
            return Files.writeString(file, "{\"format\": 1, \"entities\": [\n" + String.join(",\n", entities) + "]}");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A ball of radius 0.5 above the origin. {@code more} holds components, as JSON members. */
    static String ball(String name, double height, String... more) {
        return entity(name, height, "\"PhysicsRadius\": {}", more);
    }

    static String box(String name, double height, String halfExtents, String tag) {
        return entity(name, height, "\"PhysicsBox\": {\"halfExtents\": " + halfExtents + "}", "\"" + tag + "\": {}");
    }

    private static String entity(String name, double height, String shape, String... more) {
        return "{\"name\": " + JSON.valueToTree(name) + ", \"LocalTransform\": {\"position\": [0, " + height + ", 0]}, "
                + String.join(
                        ", ", Stream.concat(Stream.of(shape), Stream.of(more)).toList()) + "}";
    }

    static Stream<JsonNode> items(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }

    /** Returns a line's events, each such as {@code begin ball floor}. */
    static List<String> events(JsonNode line) {
        return items(line.get("events"))
                .map(event -> (event.get("type").asText() + " " + event.get("a").asText() + " "
                                + event.path("b").asText())
                        .strip())
                .toList();
    }

    static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
