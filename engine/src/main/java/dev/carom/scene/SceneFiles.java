package dev.carom.scene;

import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.SceneJson;
import dev.carom.scene.internal.SceneRules;
import dev.carom.scene.internal.SceneSchema;
import dev.carom.scene.internal.StoredLink;
import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.Levels;
import dev.carom.scene.internal.levels.ModelUse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Opens and saves scenes. Every failure is a {@link SceneException} for people to read, and nothing is printed. */
public final class SceneFiles {
    /** How a scene file's name ends. Any {@code .json} will do. */
    public static final String EXTENSION = ".carom.json";

    private SceneFiles() {}

    /** Opens a file in any format that Carom reads or, if there is no such file, the sample of this name. */
    public static OpenedScene open(String pathOrSample) {
        return open(pathOrSample, SceneTypes.STANDARD);
    }

    /** Opens a file or a sample, knowing a game's own types. */
    public static OpenedScene open(String pathOrSample, SceneTypes types) {
        Path file;
        try {
            file = Path.of(pathOrSample);
        } catch (InvalidPathException e) {
            throw new SceneException(pathOrSample, "this is not a file's name: " + e.getReason(), e);
        }
        if (!Files.isRegularFile(file) && Samples.find(pathOrSample).isPresent()) {
            return new OpenedScene(Samples.open(pathOrSample).withTypes(types), List.of(), Optional.empty());
        }
        if (Files.notExists(file) && pathOrSample.matches("[\\w -]+")) {
            throw new SceneException(
                    pathOrSample, "there is no such file or sample" + Samples.suggestion(pathOrSample), null);
        }
        return open(file, types);
    }

    /** Opens a scene file, or by its extension a Godot scene, a glTF model or an OBJ model. */
    public static OpenedScene open(Path file) {
        return open(file, SceneTypes.STANDARD);
    }

    /** Opens a file, knowing a game's own types. */
    public static OpenedScene open(Path file, SceneTypes types) {
        if (Files.isDirectory(file)) {
            throw new SceneException(file.toString(), "this is a folder, not a scene", null);
        }
        if (Levels.canRead(file)) {
            ImportedLevel level = Levels.read(file, ModelUse.COLLIDERS);
            SceneRules.requireValid(level.scene(), file.toString());
            return new OpenedScene(
                    level.scene().withTypes(types), LevelNote.summarize(level.notes()), Optional.empty());
        }
        try {
            OpenedScene opened = SceneJson.read(file, types, entry -> entry);
            return new OpenedScene(
                    opened.scene(), opened.warnings(), Optional.of(file).filter(SceneFiles::isJson));
        } catch (IOException e) {
            throw new SceneException(file.toString(), "cannot be read: " + AtomicFile.reason(e), e);
        } catch (OutOfMemoryError e) {
            // All that was built so far is garbage by now, so the program can go on.
            long heap = Runtime.getRuntime().maxMemory() >> 20;
            throw new SceneException(
                    file.toString(), "the scene does not fit into Java's " + heap + " MiB; raise that with -Xmx", e);
        }
    }

    /**
     * Saves a scene in the format that the file's extension names. The old file is replaced only by a whole new one.
     *
     * @return what the format could not express, one line each; nothing for a scene file
     * @throws SceneException if it cannot be written, or holds something for which it could not be opened again
     */
    public static List<String> save(Scene scene, Path file) {
        SceneRules.requireValid(scene, file.toString());
        if (Levels.canWrite(file)) {
            return LevelNote.summarize(Levels.write(scene, file, 4));
        }
        if (!isJson(file)) {
            throw new SceneException(
                    file.toString(), "cannot be saved: its name must end in .json, .tscn, .gltf or .glb", null);
        }
        try {
            AtomicFile.write(file, out -> {
                try (Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8))) {
                    SceneJson.write(StoredLink.relativeTo(file, scene), text);
                }
            });
            return List.of();
        } catch (IOException e) {
            throw new SceneException("", String.valueOf(e.getMessage()), e);
        }
    }

    /** Returns what a scene file of this scene would hold. */
    public static String toText(Scene scene) {
        return SceneJson.write(scene);
    }

    /** Reads the text of a scene file. */
    public static OpenedScene fromText(String text) {
        return fromText(text, SceneTypes.STANDARD);
    }

    /** Reads the text of a scene file, knowing a game's own types. */
    public static OpenedScene fromText(String text, SceneTypes types) {
        return SceneJson.read(text, "", types);
    }

    /** Returns the JSON Schema of scene files with these types, for completion and checks in a text editor. */
    public static String schema(SceneTypes types) {
        return SceneSchema.of(types);
    }

    private static boolean isJson(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
    }
}
