package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.merge.Aspect;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes deleted colliders out of a level. A node that something may still need is disabled, and not removed. */
final class NodeRemovals {
    private static final Pattern NODE_PATH = Pattern.compile("NodePath\\s*\\(\\s*\"([^\":]*)");

    private final GodotSceneText text;
    private final NodeEdits nodes;
    private final NodeGroups groups;
    private final Set<String> removed = new HashSet<>();
    private final Map<String, Boolean> goesWhole = new HashMap<>();

    /** The names that occur in the file's node paths, as of joints and animation tracks. */
    private Set<String> mentioned = Set.of();

    NodeRemovals(GodotSceneText text, NodeEdits nodes, NodeGroups groups) {
        this.text = text;
        this.nodes = nodes;
        this.groups = groups;
    }

    /** Joints go first, since they name the bodies that go with them. */
    void write(List<EntryEdit> edits) {
        for (boolean joints : List.of(true, false)) {
            List<EntryEdit> deleted = edits.stream()
                    .filter(edit -> edit.deleted && (edit.source.role() == EntryNode.Role.JOINT) == joints)
                    .toList();
            if (!deleted.isEmpty()) {
                mentioned = text.values()
                        .flatMap(value -> NODE_PATH.matcher(value).results())
                        .flatMap(found ->
                                Stream.of(found.group(1).replace("%", "").split("/", -1)))
                        .collect(Collectors.toSet());
                goesWhole.clear();
                deleted.forEach(this::delete);
                text.removeNodes(removed);
            }
        }
    }

    boolean isRemoved(NodeVisit node) {
        return Stream.concat(Stream.of(node), node.ancestors().stream())
                .anyMatch(above -> removed.contains(above.nodePath()));
    }

    private void delete(EntryEdit edit) {
        NodeVisit node = edit.source.node();
        Optional<NodeVisit> whole = groups.around(edit).stream()
                .filter(above -> goesWhole.computeIfAbsent(above.key(), _key -> canRemoveWhole(above)))
                .findFirst();
        if (whole.isPresent()) {
            removed.add(whole.get().nodePath());
            edit.remarks.add("The node " + whole.get().path() + " is removed"
                    + (whole.get().node().children.isEmpty() ? "." : ", with its children."));
        } else if (edit.source.isShapeOfBody() && allDeleted(groups.ofNode(node))) {
            removeOr(edit, "disabled", "true");
        } else if (edit.source.role() == EntryNode.Role.JOINT) {
            removeOr(edit, (node.node().type.legacy() ? "nodes/" : "") + "node_a", "NodePath(\"\")");
        } else if (node.node().type.isCsg() && allDeleted(groups.ofBody(edit.source.body()))) {
            nodes.set(edit.source.body(), "use_collision", "false", edit.remarks::add);
            edit.remarks.add("Its CSG tree stays as art, with use_collision off.");
        } else if (edit.source.role() == EntryNode.Role.CSG && allDeleted(groups.below(node))) {
            removeOr(edit, "visible", "false");
            edit.remarks.add("A CSG node is its own art, which goes too.");
        } else {
            edit.refuse(
                    edit.source.role() == EntryNode.Role.CSG
                            ? "Other CSG nodes lie below it."
                            : ShapeEdits.whyNotAlone(edit.source),
                    Aspect.values());
        }
    }

    private static boolean allDeleted(List<EntryEdit> edits) {
        return edits.stream().allMatch(edit -> edit.deleted);
    }

    /** A static or an area goes only if it is nothing but shapes, or if its art is to go too. */
    private boolean canRemoveWhole(NodeVisit node) {
        List<EntryEdit> below = groups.below(node);
        return allDeleted(below)
                && nodes.isOwn(node)
                && !isMentioned(node.node())
                && (isBare(node.node())
                        || (below.stream().anyMatch(edit -> edit.source.role() != EntryNode.Role.JOINT)
                                && groups.mayRemove(node)));
    }

    private static boolean isBare(GodotNode node) {
        return (node.isShape() || GodotBodies.kind(node).isPresent() || (node.isInstance && node.type.is("Spatial")))
                && !node.properties.has("script")
                && node.children.values().stream().allMatch(NodeRemovals::isBare);
    }

    private boolean isMentioned(GodotNode node) {
        return mentioned.contains(node.name);
    }

    private void removeOr(EntryEdit edit, String key, String value) {
        NodeVisit node = edit.source.node();
        Optional<String> need = !nodes.isOwn(node)
                ? Optional.of("another scene makes it")
                : isMentioned(node.node())
                        ? Optional.of("a node path may name it")
                        : !node.node().children.isEmpty() && !node.node().type.isCsg()
                                ? Optional.of("it has children")
                                : edit.source.isShapeOfBody()
                                                && edit.source
                                                        .body()
                                                        .properties()
                                                        .has("script")
                                        ? Optional.of("its body's script may use it")
                                        : Optional.empty();
        if (need.isEmpty()) {
            removed.add(node.nodePath());
            edit.remarks.add("The node " + node.path() + " is removed.");
            return;
        }
        edit.remarks.add("The node is disabled and not removed, since " + need.get() + ".");
        nodes.set(node, key, value, edit.remarks::add);
        if (key.endsWith("node_a")) {
            nodes.set(node, key.replace("node_a", "node_b"), value, edit.remarks::add);
        }
    }
}
