package dev.carom.scene.internal.levels;

import dev.carom.scene.Scene;
import dev.carom.scene.SceneException;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.levels.common.LevelException;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.UnusableException;
import dev.carom.scene.internal.levels.gltf.GltfAuthorship;
import dev.carom.scene.internal.levels.gltf.GltfExporter;
import dev.carom.scene.internal.levels.godot.GodotArt;
import dev.carom.scene.internal.levels.godot.GodotAuthorship;
import dev.carom.scene.internal.levels.godot.GodotExporter;
import dev.carom.scene.internal.levels.godot.GodotImporter;
import dev.carom.scene.internal.levels.godot.LevelUpdate;
import dev.carom.scene.internal.levels.model.ModelImporter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Opens and exports levels in other programs' formats, by file extension. */
public final class Levels {
    private static final Set<String> GODOT_SCENES = Set.of("tscn", "escn", "scn");
    private static final Set<String> WRITTEN = Set.of("tscn", "gltf", "glb");

    private Levels() {}

    /** Tells whether the extension is one that {@link #read} takes. */
    public static boolean canRead(Path file) {
        return isGodot(file) || ModelFiles.isModel(LocalFiles.name(file));
    }

    public static boolean isGodot(Path file) {
        return GODOT_SCENES.contains(extension(file));
    }

    /** Tells whether the extension is one that {@link #write} takes. */
    public static boolean canWrite(Path file) {
        return WRITTEN.contains(extension(file));
    }

    /**
     * Reads a level. Parts that cannot be used are left out and reported.
     *
     * @throws SceneException if the file itself cannot be read, passes a limit or instances itself
     */
    public static ImportedLevel read(Path file, ModelUse use) {
        return reading(file, () -> {
            if (ModelFiles.isModel(LocalFiles.name(file))) {
                return ModelImporter.read(ModelFiles.read(file), file, use);
            } else if (!canRead(file)) {
                throw new UnusableException("Levels end in .tscn, .scn, .escn, .gltf, .glb or .obj.");
            }
            return use == ModelUse.REFERENCE_ART ? GodotArt.read(file) : GodotImporter.read(file);
        });
    }

    /**
     * Merges a scene's edits into the text of the {@code .tscn} file that it came from. It writes nothing yet.
     *
     * @throws SceneException if the level cannot be read, or is not the scene's
     */
    public static LevelUpdate update(Scene scene, Path file, LevelUpdate.Options options) {
        return reading(file, () -> LevelUpdate.of(scene, file, options));
    }

    private static <T> T reading(Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (UnusableException | LevelException refused) {
            throw refusal(file, String.valueOf(refused.getMessage()));
        } catch (OutOfMemoryError tooLarge) {
            // All that the import took is garbage by now, so the program can go on.
            throw refusal(file, "The level does not fit in memory. Give Java more with -Xmx.");
        }
    }

    /**
     * Replaces a file with the scene's colliders, and returns what the format could not hold.
     *
     * @param godotVersion 4 or 3; it matters only for {@code .tscn}
     * @throws SceneException if the file cannot be written, which then stays as it was
     */
    public static List<LevelNote> write(Scene scene, Path file, int godotVersion) {
        if (!canWrite(file)) {
            throw refusal(file, "Carom exports to .tscn, .gltf and .glb.");
        }
        if (godotVersion != 3 && godotVersion != 4) {
            throw refusal(file, "Carom exports to Godot 3 and 4, not " + godotVersion + ".");
        }
        LevelReport report = new LevelReport();
        byte[] bytes = extension(file).equals("tscn")
                ? GodotAuthorship.stamped(GodotExporter.write(scene, LocalFiles.stem(file), godotVersion == 3, report))
                : GltfExporter.write(
                        scene, LocalFiles.stem(file), extension(file).equals("glb"), report);
        try {
            AtomicFile.write(file, out -> out.write(bytes));
        } catch (IOException failure) {
            throw new SceneException("", String.valueOf(failure.getMessage()), failure);
        }
        return report.notes();
    }

    /** Describes what {@link #write} would destroy in an existing file. Carom's own, unedited export holds nothing. */
    public static Optional<String> foreignContent(Path file) {
        try {
            return (extension(file).equals("tscn")
                            ? GodotAuthorship.foreignContent(file)
                            : GltfAuthorship.foreignContent(file))
                    .map(LevelNote::printable);
        } catch (UnusableException | LevelException | OutOfMemoryError unreadable) {
            return Optional.of("a file that is not a level that Carom can read");
        }
    }

    private static String extension(Path file) {
        return LocalFiles.extension(LocalFiles.name(file));
    }

    /** Names the file once, also where the reason starts with it. */
    private static SceneException refusal(Path file, String reason) {
        String name = LocalFiles.name(file);
        String printable = LevelNote.printable(reason);
        return reason.startsWith(name)
                ? new SceneException(file + printable.substring(name.length()))
                : new SceneException(file.toString(), printable, null);
    }
}
