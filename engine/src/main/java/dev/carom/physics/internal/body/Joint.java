package dev.carom.physics.internal.body;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;

/** One joint between a rigid body and another, or something that no force moves. Angles are in radians. */
public final class Joint {
    /** The impulses of the last solver step, which {@link #state} holds for warm starting. */
    public static final int IMPULSE_COUNT = 14;

    /** In {@link #state}, after the key: each body's frame, the given anchor of b, the first length, and the value. */
    static final int FRAME_A = Attachments.POSE_KEY + 8;

    static final int FRAME_B = FRAME_A + 7;
    static final int GIVEN_ANCHOR = FRAME_B + 7;
    public static final int REST = GIVEN_ANCHOR + 3;
    public static final int VALUE = REST + 1;
    public static final int IMPULSES = VALUE + 1;
    static final int STATE = IMPULSES + IMPULSE_COUNT;

    public final int entity;
    public final PhysicsJoint settings;

    /** The entities of its bodies. For the world, b is -1. */
    public final int a;

    public final int b;

    /** Its row in the {@link Attachments}. */
    public final double[] state;

    /** On each body, with Y along the axis. */
    public final Pose frameA;

    public final Pose frameB;

    /** The limits on its value, and its motor's speed. */
    public final double min;

    public final double max;
    public final double motorSpeed;

    /** Whether anything acts on its value. */
    public final boolean hasFreeRow;

    /** What it did to a in the last pass, in newtons and newton metres about the anchor. */
    public final Vec3d force = new Vec3d();

    public final Vec3d torque = new Vec3d();

    public boolean isBroken;

    /** Whether it was solved since the last export. */
    public boolean isSolved;

    final double[] key;

    /** The turn that takes the axis to Y. */
    final Quat fromAxis;

    Joint(int entity, PhysicsJoint settings, int a, int b, double[] key, double[] state) {
        this.entity = entity;
        this.settings = settings;
        this.a = a;
        this.b = b;
        this.key = key;
        this.state = state;
        fromAxis = Quat.between(Vec3.Y, settings.axis()).inverse();
        frameA = Attachments.pose(state, FRAME_A);
        frameB = Attachments.pose(state, FRAME_B);
        double unit = isAngular() ? Math.PI / 180 : 1;
        double low = settings.hasMin() ? settings.min() * unit : Double.NEGATIVE_INFINITY;
        double high = settings.hasMax() ? settings.max() * unit : Double.POSITIVE_INFINITY;
        // A distance keeps its first length, unless it is a spring or has a motor, which that would hold still.
        boolean isRod =
                settings.type() == JointType.DISTANCE && settings.springHertz() == 0 && settings.motorMax() == 0;
        min = isRod && !settings.hasMin() ? Math.min(state[REST], high) : low;
        max = isRod && !settings.hasMax() ? Math.max(state[REST], low) : high;
        motorSpeed = settings.motorSpeed() * unit;
        hasFreeRow = switch (settings.type()) {
            case FIXED, TARGET -> false;
            case DISTANCE -> min != max;
            case BALL, HINGE, SLIDER ->
                settings.hasMin() || settings.hasMax() || settings.motorMax() > 0 || settings.springHertz() > 0;
        };
    }

    public boolean isAngular() {
        return settings.type() == JointType.HINGE || settings.type() == JointType.BALL;
    }

    /** Tells whether its motor is on its way somewhere, which keeps its bodies awake however slow it is. */
    public boolean isDriving() {
        return settings.motorMax() > 0
                && (motorSpeed > 0 ? state[VALUE] < max - 1e-3 : motorSpeed < 0 && state[VALUE] > min + 1e-3);
    }

    /** Returns how far it is from holding, given the way from b's anchor to a's, and b's axis. */
    public double error(Vec3d apart, Vec3d axis) {
        double length = apart.length();
        double along = settings.type() == JointType.SLIDER ? apart.dot(axis) : length;
        double past = Math.max(0, Math.max(min - along, along - max));
        return switch (settings.type()) {
            case DISTANCE -> past;
            case SLIDER -> Math.sqrt(Math.max(0, length * length - along * along) + past * past);
            case FIXED, BALL, HINGE, TARGET -> length;
        };
    }
}
