package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import dev.carom.math.Vec3;
import java.util.Optional;

/**
 * Joins two bodies, or a body and the world. It goes on an entity of its own, whose position is the anchor and which
 * follows body a. The bodies are joined as they stand in the first tick that sees it, and anew when its transform,
 * type, bodies or axis are written. Its other fields can change at any time. Destroying either body destroys this
 * entity.
 *
 * <p>Angles are in degrees, as in scene files. The physics reports in a {@link JointState}.
 */
@Component(help = "Joins two bodies, or a body and the world, at this entry's position.")
public record PhysicsJoint(
        @Field(help = "What it leaves free. A target pulls the anchor toward anchorB.")
        JointType type,

        @Field(help = "The first body.") Entity a,

        @Field(help = "The second body. Without one, the world.")
        Entity b,

        @Field(
                min = -PhysicsLimits.MAX_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "Of a hinge, a slider or a ball joint's cone, in this entry's own axes.")
        Vec3 axis,

        @Field(
                min = -PhysicsLimits.UNSET,
                max = PhysicsLimits.UNSET,
                help =
                        "The lower limit of a against b since the start, in degrees or metres. For a distance joint: the shortest length; unset, the starting length unless it has a spring or a motor.")
        double min,

        @Field(min = -PhysicsLimits.UNSET, max = PhysicsLimits.UNSET, help = "The upper limit, in the same way as min.")
        double max,

        @Field(
                unit = "°",
                min = 0,
                max = 180,
                help = "For a ball joint: the half angle of the cone that the axis stays in.")
        double swing,

        @Field(
                unit = "m",
                min = -PhysicsLimits.MAX_COORDINATE,
                max = PhysicsLimits.MAX_COORDINATE,
                help = "For a distance or a target: the world position of b's end.")
        Vec3 anchorB,

        @Field(min = -1e7, max = 1e7, help = "In °/s or m/s: the rate at which the motor drives the value.")
        double motorSpeed,

        @Field(
                min = 0,
                max = PhysicsLimits.MAX_FORCE,
                help = "In N·m or N: the most that the motor gives. With 0 there is no motor.")
        double motorMax,

        @Field(unit = "Hz", min = 0, max = 1e4, help = "The frequency of a spring toward the start. 0 is no spring.")
        double springHertz,

        @Field(min = 0, max = 1e4, help = "The spring's damping ratio. At 1 it does not overshoot.")
        double springDamping,

        @Field(unit = "N", min = 0, max = PhysicsLimits.MAX_FORCE, help = "It breaks above this force. 0 never breaks.")
        double breakForce,

        @Field(help = "Off, a and b pass through each other.")
        boolean collide)
        implements Validated {
    public static final PhysicsJoint DEFAULT = new PhysicsJoint(
            JointType.FIXED,
            Entity.NULL,
            Entity.NULL,
            Vec3.Y,
            -PhysicsLimits.UNSET,
            PhysicsLimits.UNSET,
            180,
            Vec3.ZERO,
            0,
            0,
            0,
            0,
            0,
            false);

    /** Returns a joint with no limit, motor or spring. With {@link Entity#NULL} for b, it holds a to the world. */
    public static PhysicsJoint of(JointType type, Entity a, Entity b) {
        return DEFAULT.withType(type).withBodies(a, b);
    }

    public boolean hasMin() {
        return min > -PhysicsLimits.UNSET;
    }

    public boolean hasMax() {
        return max < PhysicsLimits.UNSET;
    }

    @Override
    public Optional<FieldProblem> problem() {
        if (axis.length() == 0) {
            return Optional.of(new FieldProblem("axis", "must not be zero"));
        }
        if (type == JointType.DISTANCE && max < 0) {
            return Optional.of(new FieldProblem("max", "is a length and must be at least 0, but is " + max));
        }
        return min <= max
                ? Optional.empty()
                : Optional.of(new FieldProblem("max", "must be at least min, " + min + ", but is " + max));
    }

    public PhysicsJoint withType(JointType type) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }

    public PhysicsJoint withBodies(Entity a, Entity b) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }

    public PhysicsJoint withAxis(Vec3 axis) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }

    public PhysicsJoint withLimits(double min, double max) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }

    public PhysicsJoint withSwing(double swing) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }

    public PhysicsJoint withAnchorB(Vec3 anchorB) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }

    public PhysicsJoint withMotor(double motorSpeed, double motorMax) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }

    public PhysicsJoint withSpring(double springHertz, double springDamping) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }

    public PhysicsJoint withBreakForce(double breakForce) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }

    public PhysicsJoint withCollide(boolean collide) {
        return new PhysicsJoint(
                type,
                a,
                b,
                axis,
                min,
                max,
                swing,
                anchorB,
                motorSpeed,
                motorMax,
                springHertz,
                springDamping,
                breakForce,
                collide);
    }
}
