package dev.carom.scene.internal;

import com.fasterxml.jackson.core.JsonParser;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneDiff;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import dev.carom.scene.SceneTypes;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Scenes to and from JSON. Besides the scene file there is a verbatim form, for recordings: it also holds the ids, and
 * gives back exactly the scene that was written, sound or not.
 */
public final class SceneJson {
    /** The version that is written, and the newest that is read. */
    public static final int FORMAT = 1;

    static final String ID_KEY = "#id";
    static final String REMOVED_KEY = "#removed";
    static final int MAX_ID = 50_000_000;

    /** Text that can be read more than once. */
    @FunctionalInterface
    public interface Source {
        Reader open() throws IOException;
    }

    private SceneJson() {}

    /** Reads a scene file's text. The file's name is only for messages, and may be empty. */
    public static OpenedScene read(Source source, String file, SceneTypes types) throws IOException {
        try (JsonParser parser = JsonText.FACTORY.createParser(source.open())) {
            Survey.check(parser);
        } catch (Refusal refusal) {
            throw refusal.in(file, "");
        }
        try (JsonParser parser = JsonText.FACTORY.createParser(source.open())) {
            SceneReader reader = new SceneReader(parser, file, types, false);
            return new OpenedScene(reader.read(), reader.warnings(), Optional.empty());
        }
    }

    public static OpenedScene read(String text, String file, SceneTypes types) {
        String json = text.startsWith("\uFEFF") ? text.substring(1) : text;
        try {
            return read(() -> new StringReader(json), file, types);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void write(Scene scene, Appendable out) throws IOException {
        new SceneWriter(scene, out, false).write(scene.entries(), List.of());
    }

    public static String write(Scene scene) {
        return text(scene, false, scene.entries(), List.of());
    }

    public static String writeWithIds(Scene scene) {
        return text(scene, true, scene.entries(), List.of());
    }

    public static Scene readWithIds(String text, SceneTypes types) {
        return applyPatch(Scene.EMPTY.withTypes(types), text);
    }

    /** Returns the text with which {@link #applyPatch} makes the second scene from the first. */
    public static String writePatch(Scene before, Scene after) {
        SceneDiff diff = after.changesSince(before);
        return text(
                after,
                true,
                Stream.concat(diff.changed().stream(), diff.added().stream()).toList(),
                diff.removed().stream().map(SceneEntry::id).toList());
    }

    public static Scene applyPatch(Scene before, String text) {
        try (JsonParser parser = JsonText.FACTORY.createParser(text)) {
            SceneReader reader = new SceneReader(parser, "", before.types(), true);
            Scene patch = reader.read();
            Scene rest = reader.removed().isEmpty() ? before : before.removeAll(reader.removed());
            return rest.putAll(patch.entries()).withSettingsOf(patch);
        } catch (IOException | IllegalArgumentException e) {
            throw new SceneException("", "the stored scene is damaged: " + e.getMessage(), e);
        }
    }

    private static String text(Scene scene, boolean writesIds, List<SceneEntry> entries, List<Integer> removed) {
        StringBuilder text = new StringBuilder();
        try {
            new SceneWriter(scene, text, writesIds).write(entries, removed);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
