package dev.carom.scene.internal.levels.model;

import dev.carom.math.Quat;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.Decimals;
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

    /** A declared body. KHR gives its velocities in the node's axes, and OMI in the world's. */
    public record DeclaredBody(BodyKind kind, BodyMotion motion, boolean hasLocalVelocity) {
        /** Returns the motion with its velocities in the world's axes, for a node with this rotation. */
        public BodyMotion inWorld(Quat rotation) {
            Quat turn = hasLocalVelocity ? rotation : Quat.IDENTITY;
            PhysicsVelocity velocity = new PhysicsVelocity(
                    Decimals.tidy(turn.rotate(motion.velocity().linear())),
                    Decimals.tidy(turn.rotate(motion.velocity().angular())));
            return new BodyMotion(motion.mass(), motion.rotates(), velocity, motion.damping());
        }
    }

    /** A declared collider or trigger. */
    public record DeclaredShape(
            Supplier<SourceShape> form, boolean trigger, PhysicsLayer layers, SurfaceMaterial material) {}

    /** Returns a node that holds nothing but a mesh. */
    public static ModelNode of(String name, Supplier<SourceShape.Mesh> mesh) {
        return new ModelNode(name, Affine.IDENTITY, mesh, "", null, List.of(), List.of());
    }
}
