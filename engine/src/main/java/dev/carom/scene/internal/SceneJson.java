package dev.carom.scene.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.carom.ecs.Entity;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import dev.carom.scene.SceneTypes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Scenes to and from JSON. */
public final class SceneJson {

    private SceneJson() {}

    /** Reads a scene file, or a pipe. {@code beforeRules} may change each entry before it is checked. */
    public static OpenedScene read(Path file, SceneTypes types, UnaryOperator<SceneEntry> beforeRules)
            throws IOException {
        TextDecoder.Decoded decoded = TextDecoder.decode(bytes(file));
        OpenedScene opened = read(decoded.text(), file.toString(), types, beforeRules);
        List<String> warnings = new ArrayList<>(opened.warnings());
        if (!decoded.charset().name().startsWith("UTF")
                && decoded.text().chars().anyMatch(letter -> letter > 127)) {
            warnings.add(
                    0,
                    file + ": the file is not UTF-8, so it was read as " + decoded.charset()
                            + "; check the accents in its names");
        }
        return new OpenedScene(StoredLink.resolvedAt(file, opened.scene()), warnings, Optional.empty());
    }

    /** Replaces the {@code level} of a scene file with this scene's, and keeps the rest of the file as it was typed. */
    public static void replaceLink(Path file, Scene scene) throws IOException {
        TextFile old = TextFile.of(bytes(file));
        StringBuilder link = new StringBuilder();
        new SceneWriter(StoredLink.relativeTo(file, scene), link).writeLink();
        try (JsonParser parser = JsonText.FACTORY.createParser(old.text().toCharArray())) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                boolean isLink = parser.currentName().equalsIgnoreCase(StoredLink.KEY);
                parser.nextToken();
                int start = (int) parser.currentTokenLocation().getCharOffset();
                parser.skipChildren();
                if (isLink) {
                    byte[] bytes = old.encode(old.text().substring(0, start)
                            + link.toString().replace("\n", old.newline())
                            + old.text()
                                    .substring(
                                            (int) parser.currentTokenLocation().getCharOffset() + 1));
                    AtomicFile.write(file, out -> out.write(bytes));
                }
            }
        }
    }

    private static byte[] bytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            int limit = (int) SceneLimits.MAX_FILE_BYTES;
            if (Files.size(file) <= limit) {
                byte[] bytes = in.readNBytes(limit);
                if (in.read() < 0) {
                    return bytes;
                }
            }
            throw new SceneException(
                    file.toString(),
                    "the file is larger than the " + (limit >> 20) + " MiB that a scene file may be",
                    null);
        }
    }

    /** Reads a scene file's text. The file's name is only for messages, and may be empty. */
    public static OpenedScene read(String text, String file, SceneTypes types) {
        return read(text, file, types, UnaryOperator.identity());
    }

    private static OpenedScene read(String text, String file, SceneTypes types, UnaryOperator<SceneEntry> beforeRules) {
        String json = TextDecoder.withoutMark(text);
        try (JsonParser firstPass = JsonText.FACTORY.createParser(json);
                JsonParser parser = JsonText.FACTORY.createParser(json)) {
            LimitScan.check(firstPass);
            SceneReader reader = new SceneReader(parser, file, types, beforeRules);
            return new OpenedScene(reader.read(), reader.warnings(), Optional.empty());
        } catch (SceneParseException refusal) {
            throw refusal.in(file, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Reads one entry on its own, without the rules of a whole scene.
     *
     * @param references gives the entity for a name in a field
     */
    public static SceneEntry readEntry(String json, Function<String, Entity> references) {
        return readEntry(json, SceneTypes.STANDARD, references);
    }

    public static SceneEntry readEntry(String json, SceneTypes types, Function<String, Entity> references) {
        try (JsonParser parser = JsonText.FACTORY.createParser(json)) {
            parser.nextToken();
            ValueReader values = new ValueReader(parser, (name, field) -> references.apply(name));
            return new EntryReader(parser, values, types, true).read();
        } catch (SceneParseException refusal) {
            throw refusal.in("", "");
        } catch (IOException e) {
            throw new SceneException(
                    "", e instanceof JsonProcessingException bad ? JsonText.explain(bad) : e.toString(), e);
        }
    }

    public static void write(Scene scene, Appendable out) throws IOException {
        new SceneWriter(scene, out).write();
    }

    public static String write(Scene scene) {
        StringBuilder text = new StringBuilder();
        try {
            write(scene, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
