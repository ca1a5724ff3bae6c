package dev.carom.debug.internal.frame;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointState;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;

/**
 * A joint where it is now.
 *
 * @param arm from the anchor to body a, in the axes of the joint's frame on a
 * @param size the bounding radius of the smaller of its dynamic bodies
 */
public record PosedJoint(PhysicsJoint settings, JointState state, Vec3 arm, double size) {
    /** Returns a joint in a state, given where body a is. */
    public static PosedJoint of(PhysicsJoint settings, JointState state, Vec3 bodyA, double size) {
        return new PosedJoint(settings, state, new Pose(state.anchorA(), state.frameA()).toLocal(bodyA), size);
    }

    /** Returns the state in which a joint starts, with its entity at a pose. */
    public static JointState initialState(PhysicsJoint settings, Pose pose) {
        Quat frame = pose.rotation().times(Quat.between(Vec3.Y, settings.axis()));
        Vec3 anchorB = hasTwoAnchors(settings) ? settings.anchorB() : pose.position();
        double length = settings.type() == JointType.DISTANCE ? anchorB.distanceTo(pose.position()) : 0;
        return new JointState(length, 0, 0, 0, pose.position(), frame, anchorB, frame, 0);
    }

    /** Tells whether a joint uses {@link PhysicsJoint#anchorB}. */
    public static boolean hasTwoAnchors(PhysicsJoint settings) {
        return settings.type() == JointType.DISTANCE || settings.type() == JointType.TARGET;
    }

    /** Returns the axis on b, against which the limits are measured. */
    public Vec3 axis() {
        return state.frameB().rotate(Vec3.Y);
    }

    /** Returns the direction across the axis in which body a lies when it has turned by so many degrees against b. */
    public Vec3 spoke(double degrees) {
        Vec3 across = arm.with(1, 0);
        Vec3 zero = across.length() > 0.05 * size ? across.normalized() : Vec3.X;
        return state.frameB().times(Quat.about(Vec3.Y, Math.toRadians(degrees))).rotate(zero);
    }

    /** Returns where a slider's or a distance joint's anchor on a is at a value. */
    public Vec3 anchorAt(double value) {
        return state.anchorB().plus(travel().times(value));
    }

    /** Returns the direction in which a slider's or a distance joint's value grows. */
    public Vec3 travel() {
        Vec3 apart = state.anchorA().minus(state.anchorB());
        return hasTwoAnchors(settings) && apart.length() > 0 ? apart.normalized() : axis();
    }
}
