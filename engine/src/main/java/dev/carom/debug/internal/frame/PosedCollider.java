package dev.carom.debug.internal.frame;

import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneEntry;
import java.util.Optional;

/**
 * A collider where it is now.
 *
 * @param pose of the shape, with the collider's offset applied
 */
public record PosedCollider(
        ColliderId id, BodyType type, Shape shape, Pose pose, int layer, int mask, boolean trigger) {
    /** Returns the collider that some components describe, if they have a shape. */
    public static Optional<PosedCollider> of(ColliderId id, SceneEntry entry) {
        PhysicsLayer filter = entry.get(PhysicsLayer.class);
        PhysicsBody body = entry.get(PhysicsBody.class);
        Pose pose = new Pose(entry.pose().toWorld(body.offset()), entry.pose().rotation());
        return entry.bodyType()
                .flatMap(type -> entry.shape()
                        .map(shape -> new PosedCollider(
                                id, type, shape, pose, filter.layer(), filter.mask(), body.trigger())));
    }

    /** Returns the radius of the smallest sphere about a convex shape's origin that holds it. */
    public static double boundingRadius(Shape shape) {
        if (shape instanceof ConvexHull hull) {
            return hull.vertices().stream().mapToDouble(Vec3::length).max().orElse(0);
        }
        Vec3 half = shape.bounds(Pose.IDENTITY).halfExtents();
        if (shape instanceof Sphere || shape instanceof Capsule) {
            return half.y();
        }
        return shape instanceof Cylinder ? half.with(2, 0).length() : half.length();
    }

    /** Tells whether its mask has one of another's layers. */
    public boolean accepts(PosedCollider other) {
        return (mask & other.layer) != 0;
    }

    public boolean moves() {
        return type == BodyType.DYNAMIC || type == BodyType.KINEMATIC;
    }

    public PosedCollider withPose(Pose to) {
        return new PosedCollider(id, type, shape, to, layer, mask, trigger);
    }
}
