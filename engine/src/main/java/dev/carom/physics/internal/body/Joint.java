package dev.carom.physics.internal.body;

import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.internal.Quatd;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;

/** One joint between a rigid body and another, or something that no force moves. Angles are in radians. */
public final class Joint {
    /** The impulses of the last solver step, which {@link #state} holds for warm starting. */
    public static final int IMPULSE_COUNT = 13;

    /** A frame is a position and a rotation, with Y along the axis. */
    public static final int FRAME = 7;

    /** In {@link #state}, after the key: each body's frame, the given anchor of b, the first length, and the value. */
    static final int FRAME_A = Attachments.POSE_KEY + 8;

    static final int FRAME_B = FRAME_A + FRAME;
    static final int GIVEN_ANCHOR = FRAME_B + FRAME;
    public static final int REST = GIVEN_ANCHOR + 3;
    public static final int VALUE = REST + 1;
    public static final int IMPULSES = VALUE + 1;
    static final int STATE = IMPULSES + IMPULSE_COUNT;

    /** Radians: a limit that is further off, and that the joint's speed does not reach, is not solved. */
    public static final double NEAR_LIMIT = 0.08;

    /** Radians in a pass, up to which a ball joint may skip measuring its angles. */
    public static final double SLOW_TURN = 0.02;

    /** A target's spring, unless it has its own. */
    private static final double TARGET_HERTZ = 5;

    public final int entity;
    public final JointType type;

    /** The entities of its bodies. For the world, b is -1. */
    public final int a;

    public final int b;

    /** Its row in the {@link Attachments}. */
    public final double[] state;

    /** The two frames again, from each body's centre of mass, and then the turn that takes the axis to Y. */
    public final double[] frames = new double[2 * FRAME + 4];

    public final double min;
    public final double max;
    public final double swing;

    /** For a ball with nothing but limits: the sines of half the swing and half the twist within which none is near. Otherwise 0. */
    public final double freeSwing;

    public final double freeTwist;

    public final double motorSpeed;
    public final double motorMax;
    public final double springHertz;
    public final double springDamping;
    final double breakForce;
    final boolean collides;

    /** What it did to a in the last pass, in newtons and newton metres about the anchor. */
    public final Vec3d force = new Vec3d();

    public final Vec3d torque = new Vec3d();

    public boolean isBroken;

    /** Whether it was solved since the last export. */
    public boolean isSolved;

    final double[] key;

    /** Whether its state starts with its key yet. */
    boolean isKeyed;

    Joint(int entity, PhysicsJoint settings, int a, int b, double[] key, double[] state, Bodies bodies) {
        this.entity = entity;
        this.a = a;
        this.b = b;
        this.key = key;
        this.state = state;
        type = settings.type();
        System.arraycopy(state, FRAME_A, frames, 0, 2 * FRAME);
        for (int side = 0; side < 2; side++) {
            int body = side == 0 ? a : b;
            if (body >= 0 && bodies.has(body, Bodies.RIGID)) {
                new Vec3d()
                        .load(frames, side * FRAME)
                        .subtract(bodies.rigid(body).localCenter)
                        .store(frames, side * FRAME);
            }
        }
        Packed.putRotation(
                frames, 2 * FRAME, Quat.between(Vec3.Y, settings.axis()).inverse());
        double unit = isAngular() ? Math.PI / 180 : 1;
        double low = settings.hasMin() ? settings.min() * unit : Double.NEGATIVE_INFINITY;
        double high = settings.hasMax() ? settings.max() * unit : Double.POSITIVE_INFINITY;
        // A distance keeps its first length, unless it is a spring or has a motor, which that would hold still.
        boolean isRod = type == JointType.DISTANCE && settings.springHertz() == 0 && settings.motorMax() == 0;
        min = isRod && !settings.hasMin() ? Math.min(state[REST], high) : low;
        max = isRod && !settings.hasMax() ? Math.max(state[REST], low) : high;
        swing = Math.toRadians(settings.swing());
        motorSpeed = settings.motorSpeed() * unit;
        motorMax = settings.motorMax();
        boolean isPlainTarget = type == JointType.TARGET && settings.springHertz() == 0;
        springHertz = isPlainTarget ? TARGET_HERTZ : settings.springHertz();
        springDamping = isPlainTarget ? 1 : settings.springDamping();
        breakForce = settings.breakForce();
        boolean isPassive = type == JointType.BALL && motorMax == 0 && springHertz == 0;
        freeSwing = isPassive ? sineOfHalf(swing) : 0;
        freeTwist = isPassive ? sineOfHalf(Math.min(-min, max)) : 0;
        collides = settings.collide() || type == JointType.TARGET;
    }

    /** Reads what a pass needs into the cache, and returns a number of no meaning. */
    double prefetch() {
        double sum = force.x + torque.z + frames[0] + frames[8] + frames[16] + breakForce;
        for (int at = 0; at < STATE; at += 8) {
            sum += state[at];
        }
        return sum;
    }

    private static double sineOfHalf(double limit) {
        return StrictMath.sin(Math.max(0, Math.min(limit - NEAR_LIMIT - SLOW_TURN, Math.PI / 2)) / 2);
    }

    public boolean isAngular() {
        return type == JointType.HINGE || type == JointType.BALL;
    }

    /** Tells whether its motor is on its way somewhere, which keeps its bodies awake however slow it is. */
    public boolean isDriving() {
        return motorMax > 0
                && (motorSpeed > 0 ? state[VALUE] < max - 1e-3 : motorSpeed < 0 && state[VALUE] > min + 1e-3);
    }

    /**
     * Brings its value up to date, given the way from b's anchor to a's, b's axis, and a's frame as seen from b's. An angle is
     * the twist of the swing-twist decomposition, counted on past a whole turn.
     */
    public void measure(Vec3d apart, Vec3d axis, Quatd relative) {
        if (isAngular()) {
            double angle = 2 * RotationVectors.angle(relative.y, relative.w);
            state[VALUE] = angle - 2 * Math.PI * Math.rint((angle - state[VALUE]) / (2 * Math.PI));
        } else if (type != JointType.FIXED) {
            state[VALUE] = type == JointType.SLIDER ? apart.dot(axis) : apart.length();
        }
    }

    /** Returns how far it is from holding, once it has been measured. */
    double error(Vec3d apart) {
        double value = state[VALUE];
        double past = Math.max(0, Math.max(min - value, value - max));
        return switch (type) {
            case DISTANCE -> past;
            case SLIDER -> Math.sqrt(Math.max(0, apart.dot(apart) - value * value + past * past));
            case FIXED, BALL, HINGE, TARGET -> apart.length();
        };
    }
}
