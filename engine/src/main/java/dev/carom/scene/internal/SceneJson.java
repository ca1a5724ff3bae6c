package dev.carom.scene.internal;

import com.fasterxml.jackson.core.JsonParser;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneTypes;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Scenes to and from JSON. */
public final class SceneJson {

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
            SceneReader reader = new SceneReader(parser, file, types);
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
