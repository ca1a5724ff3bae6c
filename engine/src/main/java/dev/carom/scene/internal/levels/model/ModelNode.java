package dev.carom.scene.internal.levels.model;

import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.Form;
import dev.carom.scene.internal.levels.common.Material;
import dev.carom.scene.internal.levels.common.Motion;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A node of a model. Meshes and shapes are decoded when they are first needed, and may then be {@link Unusable}.
 *
 * @param transform relative to the parent
 * @param moving the body that this node and its descendants make up, if the file declares one here
 */
public record ModelNode(
        String name,
        Affine transform,
        @Nullable Supplier<Form.Mesh> mesh,
        String meshName,
        @Nullable Moving moving,
        List<Collider> colliders,
        List<ModelNode> children) {

    /** A declared body. Its velocities are in the node's own axes. */
    public record Moving(BodyKind kind, Motion motion) {}

    /** A declared collider or trigger. */
    public record Collider(Supplier<Form> form, boolean trigger, PhysicsLayer layers, Material material) {}

    /** Returns a node that holds nothing but a mesh. */
    public static ModelNode of(String name, Supplier<Form.Mesh> mesh) {
        return new ModelNode(name, Affine.IDENTITY, mesh, "", null, List.of(), List.of());
    }
}
