package dev.carom.scene.internal.levels;

import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.gltf.GltfReader;
import dev.carom.scene.internal.levels.model.ModelAsset;
import dev.carom.scene.internal.levels.obj.ObjReader;
import java.nio.file.Path;
import java.util.Set;

/** Reads a model by its extension, whether it is opened itself or a Godot scene names it. */
public final class ModelFiles {
    private static final Set<String> EXTENSIONS = Set.of("gltf", "glb", "obj");

    private ModelFiles() {}

    public static boolean isModel(String fileName) {
        return EXTENSIONS.contains(LocalFiles.extension(fileName));
    }

    public static ModelAsset read(Path file) {
        return read(file, false);
    }

    /** Reads a model as Godot's importer does, without the KHR physics extensions. */
    public static ModelAsset readAsGodot(Path file) {
        return read(file, true);
    }

    private static ModelAsset read(Path file, boolean ignoresKhr) {
        return LocalFiles.extension(LocalFiles.name(file)).equals("obj")
                ? ObjReader.read(file)
                : GltfReader.read(file, ignoresKhr);
    }
}
