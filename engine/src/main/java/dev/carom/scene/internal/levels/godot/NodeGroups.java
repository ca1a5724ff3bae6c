package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.common.BodyKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides how much of the tree an edit takes along. A collider is edited against art that stands still, so a static's
 * art stays unless the user asks otherwise. A body that moves in the game goes whole.
 */
final class NodeGroups {
    private final boolean withArt;
    private final Map<String, List<EntryEdit>> below = new HashMap<>();
    private final Map<String, List<EntryEdit>> byNode;
    private final Map<String, List<EntryEdit>> byBody;
    private boolean leftArt;

    NodeGroups(List<EntryEdit> edits, boolean withArt) {
        this.withArt = withArt;
        for (EntryEdit edit : edits) {
            NodeVisit node = edit.source.node();
            Stream.concat(Stream.of(node), node.ancestors().stream())
                    .forEach(above -> below.computeIfAbsent(above.key(), _key -> new ArrayList<>())
                            .add(edit));
        }
        byNode = edits.stream()
                .collect(Collectors.groupingBy(edit -> edit.source.node().key()));
        byBody = edits.stream()
                .collect(Collectors.groupingBy(edit -> edit.source.body().key()));
    }

    /** Returns the entries of a node and of all below it. */
    List<EntryEdit> below(NodeVisit node) {
        return below.getOrDefault(node.key(), List.of());
    }

    List<EntryEdit> ofNode(NodeVisit node) {
        return byNode.getOrDefault(node.key(), List.of());
    }

    List<EntryEdit> ofBody(NodeVisit body) {
        return byBody.getOrDefault(body.key(), List.of());
    }

    /** Returns the nodes that may stand for an entry, outermost first: instances, meshes and its own body. Never the root. */
    List<NodeVisit> around(EntryEdit edit) {
        List<NodeVisit> nodes = new ArrayList<>();
        NodeVisit body = edit.source.body();
        body.ancestors().stream()
                .filter(above -> above.node().isInstance
                        || isArt(above.node())
                        || GodotBodies.kind(above.node()).isPresent())
                .forEach(above -> nodes.add(0, above));
        nodes.add(body);
        nodes.removeIf(node ->
                node.parent() == null || !node.node().is3d() || node.node().type.is("PhysicalBone"));
        return nodes;
    }

    /** Tells whether a node may be moved for the entries below it, without taking art that should stay. */
    boolean mayMove(NodeVisit node) {
        return !hasArt(node.node()) || mayRemove(node);
    }

    /** Tells whether a node may go with all that it holds beside colliders. */
    boolean mayRemove(NodeVisit node) {
        List<BodyKind> kinds =
                below(node).stream().flatMap(edit -> edit.kind().stream()).toList();
        boolean may = withArt || (kinds.stream().anyMatch(BodyKind::moves) && !kinds.contains(BodyKind.WORLD));
        leftArt |= !may;
        return may;
    }

    /** Tells whether anything would have been done differently with art. */
    boolean leftArt() {
        return leftArt;
    }

    private static boolean hasArt(GodotNode node) {
        return isArt(node) || node.children.values().stream().anyMatch(NodeGroups::hasArt);
    }

    private static boolean isArt(GodotNode node) {
        return node.type.name().matches("(Multi)?MeshInstance|(Animated)?Sprite|Decal")
                || (node.properties.has("mesh") && !node.type.isCsg())
                || (node.note != null && node.note.kind() == LevelNote.Kind.UNREAD);
    }
}
