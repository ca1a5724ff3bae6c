package dev.carom.scene.internal.levels.model;

import dev.carom.math.Quat;
import dev.carom.physics.GravityZone;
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
 * A node of a model. Meshes and shapes are decoded when they are first needed, and may then be {@link UnusableException unusable}.
 *
 * @param index by which joints name it
 * @param transform relative to the parent
 * @param gravity that of the triggers at and below it, in its own axes
 * @param moving the body that this node and its descendants make up, if the file declares one here
 */
public record ModelNode(
        int index,
        String name,
        Affine transform,
        @Nullable Supplier<SourceShape.Mesh> mesh,
        String meshName,
        int meshIndex,
        @Nullable DeclaredBody moving,
        List<DeclaredShape> colliders,
        @Nullable GravityZone gravity,
        List<ModelNode> children) {

    /** A declared body, in its node's axes. KHR gives velocities in those too, and OMI in the world's. */
    public record DeclaredBody(BodyKind kind, BodyMotion motion, boolean hasLocalVelocity) {
        /** Returns the motion in the world's axes, for a node with this transform. */
        public BodyMotion inWorld(Affine world) {
            Quat turn = hasLocalVelocity ? world.rotation() : Quat.IDENTITY;
            PhysicsVelocity velocity = motion.get(PhysicsVelocity.class);
            return new BodyMotion(
                            motion.mass(), motion.rotates(), motion.override().transformed(world), motion.components())
                    .with(new PhysicsVelocity(
                            Decimals.tidy(turn.rotate(velocity.linear())),
                            Decimals.tidy(turn.rotate(velocity.angular()))));
        }
    }

    /** A declared collider or trigger. */
    public record DeclaredShape(
            Supplier<SourceShape> form, boolean trigger, PhysicsLayer layers, SurfaceMaterial material) {}

    /** Returns a node that holds nothing but a mesh. */
    public static ModelNode of(String name, Supplier<SourceShape.Mesh> mesh) {
        return new ModelNode(-1, name, Affine.IDENTITY, mesh, "", -1, null, List.of(), null, List.of());
    }
}
