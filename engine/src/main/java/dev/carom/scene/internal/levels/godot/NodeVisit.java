package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.NodePaths;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node as a walk of the tree meets it. The same node is met once for each instance of its scene.
 *
 * @param path from the root, which itself goes by its name
 * @param world from the node's axes to the world's
 */
record NodeVisit(GodotNode node, @Nullable NodeVisit parent, String path, Affine world, int depth) {
    static NodeVisit root(GodotNode node) {
        return new NodeVisit(node, null, node.name, node.is3d() ? Transforms.of(node.properties) : Affine.IDENTITY, 0);
    }

    /** As in Godot, a node that is not 3D has no transform and passes none on. */
    NodeVisit child(GodotNode child) {
        Affine own = child.is3d() ? Transforms.of(child.properties) : Affine.IDENTITY;
        boolean inherits = child.is3d() && !child.properties.flag("top_level", false);
        return new NodeVisit(child, this, pathOf(child.name), inherits ? world.times(own) : own, depth + 1);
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
}
