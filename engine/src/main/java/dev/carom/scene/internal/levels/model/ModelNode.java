package dev.carom.scene.internal.levels.model;

import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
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
        @Nullable Supplier<SourceShape.Mesh> mesh,
        String meshName,
        @Nullable DeclaredBody moving,
        List<DeclaredShape> colliders,
        List<ModelNode> children) {

    /** A declared body. Its velocities are in the node's own axes. */
    public record DeclaredBody(BodyKind kind, BodyMotion motion) {}

    /** A declared collider or trigger. */
    public record DeclaredShape(
            Supplier<SourceShape> form, boolean trigger, PhysicsLayer layers, SurfaceMaterial material) {}

    /** Returns a node that holds nothing but a mesh. */
    public static ModelNode of(String name, Supplier<SourceShape.Mesh> mesh) {
        return new ModelNode(name, Affine.IDENTITY, mesh, "", null, List.of(), List.of());
    }
}
