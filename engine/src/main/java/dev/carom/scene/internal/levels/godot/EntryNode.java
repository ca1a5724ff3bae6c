package dev.carom.scene.internal.levels.godot;

import java.util.Arrays;

/**
 * The node that an imported entry stands for.
 *
 * @param body the node with its layers and material: its body, the root of its CSG tree, or the node itself
 */
record EntryNode(Role role, NodeVisit node, NodeVisit body) {
    enum Role {
        SHAPE,
        /** One hull of a collision polygon. */
        POLYGON,
        CELL,
        CSG,
        CSG_CUT,
        JOINT
    }

    boolean isShapeOfBody() {
        return role == Role.SHAPE || role == Role.POLYGON;
    }

    /** Returns the unique ids of the node and of the instances around it, or the empty text if the node has none. */
    String uniqueId() {
        StringBuilder ids = new StringBuilder().append(node.node().uniqueId);
        node.ancestors().stream()
                .filter(above -> above.node().isInstance && above.parent() != null)
                .forEach(instance -> ids.append('/').append(instance.node().uniqueId));
        return role == Role.CELL || Arrays.asList(ids.toString().split("/", -1)).contains("0") ? "" : ids.toString();
    }
}
