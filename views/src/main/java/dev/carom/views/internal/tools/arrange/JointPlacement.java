package dev.carom.views.internal.tools.arrange;

import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.ecs.Entity;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Separation;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a joint between two bodies, or a body and the world, with the anchor and the axis that their shapes suggest. */
final class JointPlacement {
    /** Metres above its body at which a distance joint to the world hangs. */
    private static final double ROPE_LENGTH = 2;

    private JointPlacement() {}

    /** Returns the entry of a joint. A static of the registry is no entity, and counts as the world. */
    static SceneEntry of(JointType type, SceneEntry a, Optional<SceneEntry> b) {
        WorldShape body = WorldShape.of(a);
        Vec3 centre = body.bounds().center();
        Vec3 onB = b.map(other -> nearest(WorldShape.of(other), centre))
                .orElse(centre.with(1, body.bounds().max().y() + ROPE_LENGTH));
        Vec3 onA = nearest(body, onB);
        Vec3 anchor = switch (type) {
            case SLIDER -> centre;
            case DISTANCE, TARGET -> onA;
            case FIXED, BALL, HINGE -> b.isPresent() ? onA.lerp(onB, 0.5) : onA;
        };
        Vec3 arm = centre.minus(anchor).normalized();
        Vec3 axis = switch (type) {
            case HINGE, SLIDER -> longestAxisAcross(body, arm);
            case BALL -> arm.length() > 0 ? arm : Vec3.Y;
            case FIXED, DISTANCE, TARGET -> Vec3.Y;
        };
        PhysicsJoint joint = PhysicsJoint.of(
                        type,
                        a.reference(),
                        b.filter(other -> !other.has(WorldStatic.class))
                                .map(SceneEntry::reference)
                                .orElse(Entity.NULL))
                .withAxis(Decimals.tidy(axis));
        return SceneEntry.of(
                a.name() + " " + type.name().toLowerCase(Locale.ROOT) + " joint",
                LocalTransform.at(Decimals.tidy(anchor)),
                PosedJoint.hasTwoAnchors(joint) ? joint.withAnchorB(Decimals.tidy(onB)) : joint);
    }

    /** Returns the point of a shape that is nearest to another, which inside the shape is that point itself. */
    private static Vec3 nearest(WorldShape shape, Vec3 point) {
        Separation found = WorldShape.point(point).separationFrom(shape);
        return found.gap() > 0 ? found.point() : point;
    }

    /** A door hangs on its long edge, and a wheel turns about its own axis. */
    private static Vec3 longestAxisAcross(WorldShape body, Vec3 arm) {
        if (body.shape() instanceof Cylinder wheel && wheel.height() < 2 * wheel.radius()) {
            return Axes.of(body.pose().rotation(), 1);
        }
        Vec3 half = body.shape().bounds(Pose.IDENTITY).halfExtents();
        return Stream.of(2, 1, 0)
                .filter(axis -> Math.abs(Axes.of(body.pose().rotation(), axis).dot(arm)) < 0.7)
                .max(Comparator.comparingDouble(half::get))
                .map(axis -> Axes.of(body.pose().rotation(), axis))
                .orElse(Vec3.Y);
    }
}
