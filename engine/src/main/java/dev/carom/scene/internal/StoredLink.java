package dev.carom.scene.internal;

import dev.carom.ecs.Field;
import dev.carom.scene.LevelLink;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.LocalFiles;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;

/** A {@link LevelLink} as the key {@code level} of a scene file holds it: with entries by name, and a relative path. */
public record StoredLink(
        @Field(help = "The level that the scene was converted from, relative to this file.")
        String file,

        @Field(help = "A fingerprint of the settings and the layer names.")
        String settings,

        @Field(help = "The imported entries, by which carom apply finds the edits.")
        List<StoredNode> nodes) {
    static final String KEY = "level";

    record StoredNode(
            @Field(help = "The entry's name. If no entry has it, the entry was deleted.")
            String entry,

            @Field(help = "The node's path, where it is not the entry's name.")
            String node,

            @Field(help = "The node's unique id.") String id,

            @Field(help = "A fingerprint of the entry before any edit.")
            String was,

            @Field(help = "A fingerprint of the node, where it differs from the entry's.")
            String read) {}

    static StoredLink of(LevelLink link, Scene scene) {
        return new StoredLink(
                link.file(),
                link.settings(),
                link.nodes().stream()
                        .map(node -> {
                            String name = scene.find(node.entryId())
                                    .map(SceneEntry::name)
                                    .orElse("");
                            return new StoredNode(
                                    name,
                                    unless(name, node.path()),
                                    node.uniqueId(),
                                    node.inScene(),
                                    unless(node.inScene(), node.inLevel()));
                        })
                        .toList());
    }

    private static String unless(String implied, String value) {
        return value.equals(implied) ? "" : value;
    }

    LevelLink in(Scene scene) {
        return new LevelLink(
                file,
                settings,
                nodes.stream()
                        .map(stored -> new LevelLink.Node(
                                scene.named(stored.entry).map(SceneEntry::id).orElse(0),
                                stored.node.isEmpty() ? stored.entry : stored.node,
                                stored.id,
                                stored.was,
                                stored.read.isEmpty() ? stored.was : stored.read))
                        .toList());
    }

    /** Returns the scene with its level's path as a scene file at this place holds it. */
    public static Scene relativeTo(Path sceneFile, Scene scene) {
        return withPath(
                sceneFile,
                scene,
                (folder, level) -> Objects.equals(folder.getRoot(), level.getRoot())
                        ? folder.relativize(level).toString().replace(File.separatorChar, '/')
                        : level.toString());
    }

    /** Returns a scene that was read from this place with its level's whole path. */
    static Scene resolvedAt(Path sceneFile, Scene scene) {
        return withPath(
                sceneFile,
                scene,
                (folder, level) -> folder.resolve(level).normalize().toString());
    }

    private static Scene withPath(Path sceneFile, Scene scene, BiFunction<Path, Path, String> change) {
        try {
            return scene.levelLink()
                    .map(link -> scene.withLevelLink(link.withFile(change.apply(
                            LocalFiles.folderOf(sceneFile),
                            sceneFile.getFileSystem().getPath(link.file())))))
                    .orElse(scene);
        } catch (InvalidPathException fromAnotherSystem) {
            return scene;
        }
    }
}
