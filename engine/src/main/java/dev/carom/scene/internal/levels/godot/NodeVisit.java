package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.NodePaths;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node with its path and world transform. A shared node has one visit for each instance of its scene.
 *
 * @param path from the root, which itself goes by its name
 * @param world from the node's axes to the world's
 */
record NodeVisit(GodotNode node, @Nullable NodeVisit parent, String path, Affine world, int depth) {
    static NodeVisit root(GodotNode node) {
        return new NodeVisit(node, null, node.name, node.transform(), 0);
    }

    /** As in Godot, a node that is not 3D has no transform and passes none on. */
    NodeVisit child(GodotNode child) {
        Affine own = child.transform();

        return new NodeVisit(
                child, this, pathOf(child.name), child.followsParent() ? world.times(own) : own, depth + 1);
    }

    /** Identifies the visit. The path alone does not: the root's is its name, which a child may have too. */
    String key() {
        return depth + "/" + path;
    }

    /** Returns the nodes above this one, nearest first. */
    List<NodeVisit> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, NodeVisit::parent).toList();
    }

    /** Returns the path as a scene file spells it: whole, and a dot for the root. */
    String nodePath() {
        return parent == null ? "." : parent.parent == null ? node.name : parent.nodePath() + "/" + node.name;
    }

    String pathOf(String childName) {
        return NodePaths.join(parent == null ? "" : path, childName);
    }

    Properties properties() {
        return node.properties;
    }

    /** Follows a relative node path such as {@code ../Path}. */
    Optional<NodeVisit> follow(String nodePath) {
        NodeVisit reached = this;
        for (String step : nodePath.split("/", -1)) {
            GodotNode child = reached.node.children.get(step);
            reached = step.equals(".")
                    ? reached
                    : step.equals("..") ? reached.parent : child == null ? null : reached.child(child);
            if (reached == null) {
                return Optional.empty();
            }
        }
        return Optional.of(reached);
    }

    /** Returns this visit without the node's scale, which Godot's physics removes from a dynamic body. */
    NodeVisit unscaled() {
        Affine mirror = Affine.scaling(new Vec3(1, 1, world.isMirrored() ? -1 : 1));
        return new NodeVisit(node, parent, path, Affine.of(world.pose()).times(mirror), depth);
    }
}
