package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.LevelLink;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.common.NameAllocator;
import dev.carom.scene.internal.levels.merge.LevelComparison;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * An imported Godot scene, with the tree that it came from.
 *
 * @param nodes by entry id. What the import builds itself, such as a wheel or a bone's joint, has none.
 */
record GodotLevel(ImportedLevel imported, GodotProject project, NodeVisit root, Map<Integer, EntryNode> nodes) {
    /** Takes a level that is not yet linked to its file. */
    static GodotLevel linked(
            ImportedLevel level, Path file, GodotProject project, NodeVisit root, Map<Integer, EntryNode> nodes) {
        NameAllocator paths = new NameAllocator(":");
        NameAllocator ids = new NameAllocator(":");
        Scene scene = LevelComparison.linked(level.scene(), file, entry -> {
            Optional<EntryNode> node =
                    Optional.ofNullable(nodes.get(entry.id())).filter(found -> found.role() != EntryNode.Role.CELL);
            return new LevelLink.Node(
                    entry.id(),
                    paths.claim(node.map(found -> found.node().path()).orElse(entry.name())),
                    node.map(EntryNode::uniqueId)
                            .filter(id -> !id.isEmpty())
                            .map(ids::claim)
                            .orElse(""),
                    "",
                    "");
        });
        return new GodotLevel(new ImportedLevel(scene, level.notes()), project, root, nodes);
    }

    Scene scene() {
        return imported.scene();
    }
}
