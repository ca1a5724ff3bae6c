package dev.carom.scene.internal.levels.godot;

import dev.carom.physics.KinematicPath;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.merge.Aspect;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the transforms that bring moved colliders to their places, and that keep all others where they are. */
final class NodeMoves {
    private final NodeEdits nodes;
    private final NodeGroups groups;
    private final Map<String, Placement> placements = new LinkedHashMap<>();
    private final Map<String, Affine> changes = new HashMap<>();
    private final Map<String, Boolean> movesWhole = new HashMap<>();

    /** @param change what happens to the node's world transform, as a transform of the world */
    private record Placement(NodeVisit node, Affine change, EntryEdit cause) {}

    NodeMoves(NodeEdits nodes, NodeGroups groups) {
        this.nodes = nodes;
        this.groups = groups;
    }

    /** Gives a shape's node another world transform. This comes before {@link #write}. */
    void place(EntryEdit edit, Affine world) {
        NodeVisit node = edit.source.node();
        placements.put(node.key(), new Placement(node, world.times(node.world().inverse()), edit));
    }

    void write(List<EntryEdit> edits) {
        edits.stream()
                .filter(edit -> edit.moves()
                        && !placements.containsKey(edit.source.node().key()))
                .forEach(this::move);
        // What did not move itself must not follow a node above it.
        for (EntryEdit edit : edits) {
            NodeVisit body = edit.source.body();
            if (!edit.moves() && !edit.deleted && edit.source.role() != EntryNode.Role.CSG_CUT) {
                Stream.of(edit.source.node(), body)
                        .forEach(
                                node -> placements.putIfAbsent(node.key(), new Placement(node, Affine.IDENTITY, edit)));
            }
        }
        placements.values().forEach(this::write);
    }

    private void move(EntryEdit edit) {
        Optional<NodeVisit> whole = groups.around(edit).stream()
                .filter(node -> movesWhole.computeIfAbsent(node.key(), _key -> canMove(node)))
                .findFirst();
        NodeVisit own = edit.source.node();
        if (whole.isPresent()) {
            NodeVisit node = whole.get();
            placements.putIfAbsent(node.key(), new Placement(node, Affine.of(edit.motion()), edit));
            if (!node.key().equals(own.key())) {
                edit.remarks.add("The node " + node.path() + " moves, with its children.");
            }
            if (Stream.concat(Stream.of(own), own.ancestors().stream())
                            .takeWhile(inner -> inner.depth() > node.depth())
                            .allMatch(inner -> inner.node().followsParent())
                    && edit.movesWith(Objects.requireNonNull(placements.get(node.key())).cause)) {
                return;
            }
        }
        if (edit.source.role() == EntryNode.Role.CSG_CUT || !together(groups.ofNode(own))) {
            edit.refuse(ShapeEdits.whyNotAlone(edit.source), Aspect.POSITION, Aspect.ROTATION);
        } else {
            placements.putIfAbsent(own.key(), new Placement(own, Affine.of(edit.motion()), edit));
            if (isAnimated(edit)) {
                edit.remarks.add("An animation places its body, so only the shape moves.");
            }
        }
    }

    private boolean canMove(NodeVisit node) {
        boolean isMovingBody =
                GodotBodies.kind(node.node()).filter(BodyKind::moves).isPresent();
        List<EntryEdit> members = isMovingBody ? groups.ofBody(node) : groups.below(node);
        return together(members)
                && members.stream().noneMatch(edit -> edit.wants(Aspect.SHAPE) || isAnimated(edit))
                && groups.mayMove(node);
    }

    private static boolean together(List<EntryEdit> edits) {
        List<EntryEdit> kept = edits.stream().filter(edit -> !edit.deleted).toList();
        return !kept.isEmpty() && kept.stream().allMatch(edit -> edit.movesWith(kept.get(0)));
    }

    private static boolean isAnimated(EntryEdit edit) {
        return !edit.before.get(KinematicPath.class).points().isEmpty();
    }

    private void write(Placement placement) {
        NodeVisit node = placement.node;
        NodeVisit parent = node.node().followsParent() ? node.parent() : null;
        if (placement.change.isNear(parent == null ? Affine.IDENTITY : changeOf(parent))) {
            return;
        }
        // Not the visit's own transform, which for a dynamic body lacks the scale that the file must keep.
        Affine old = (parent == null ? Affine.IDENTITY : parent.world())
                .times(node.node().transform());
        Affine local = (parent == null ? Affine.IDENTITY : worldOf(parent).inverse())
                .times(placement.change)
                .times(old);
        if (!local.isFinite()) {
            placement.cause.refuse(
                    "A node above it is scaled to nothing along an axis.", Aspect.POSITION, Aspect.ROTATION);
        } else if (!local.isNear(node.node().transform())) {
            nodes.setTransform(node, local, placement.cause.remarks::add);
        }
    }

    /** Returns where a node is once the moves are written. */
    Affine worldOf(NodeVisit node) {
        return changeOf(node).times(node.world());
    }

    private Affine changeOf(NodeVisit node) {
        Affine change = changes.get(node.key());
        if (change == null) {
            Placement placement = placements.get(node.key());
            NodeVisit parent = node.parent();
            change = placement != null
                    ? placement.change
                    : parent != null && node.node().followsParent() ? changeOf(parent) : Affine.IDENTITY;
            changes.put(node.key(), change);
        }
        return change;
    }
}
