package dev.carom.physics.internal.constraint;

/** A soft constraint's coefficients for one solver step, as in Box2D v3: the constraint is a damped spring. */
public final class Softness {
    /** Metres a second at which an overlap is pushed out, at most. More makes overlapping balls jump apart. */
    public static final float MAX_PUSH = 3;

    /**
     * Metres a second. A loaded contact that parts faster is being driven apart by its own warm start, which an impact has
     * wound up, and so lets go. Otherwise what has no bounciness would rebound wherever the solver converges slowly.
     */
    public static final float RELEASE_SPEED = 0.3f;

    /** The spring's frequency, in cycles a solver step: 30 Hz by default. More is stiffer, and above 0.25 it jitters. */
    private static final double CYCLES_PER_STEP = 0.125;

    /** Far above critical, so that a pile settles and does not ring. */
    private static final double DAMPING_RATIO = 10;

    /** Against colliders the spring is twice as fast, so that a heap cannot press a ball into a wall. */
    static final Softness BODIES = new Softness(CYCLES_PER_STEP, DAMPING_RATIO);

    static final Softness FIXED = new Softness(2 * CYCLES_PER_STEP, DAMPING_RATIO);

    /** Stiffer or more damped, a pyramid jitters for ever, and a heavy body rebounds from a light one. Softer, a stack sags. */
    static final Softness MANIFOLDS = new Softness(0.2, 2.5);

    /**
     * For a manifold between bodies that have at most two constraints each, and for its tilts. A tower buckles once it is too tall
     * for these springs. A body's springs add up, so with more constraints they would ring.
     */
    static final Softness TOWER = new Softness(0.215, 3);

    static final Softness TOWER_TILT = new Softness(0.33, 2);

    /** As in Box2D: 60 Hz by default. Stiffer, a chain with a heavy end gains energy. */
    public static final Softness JOINTS = new Softness(0.25, 2);

    /** The share of an overlap that one step aims to remove. */
    public final float pushPerStep;

    /** The share of the rigid impulse that is applied. The rest of the accumulated impulse leaks away. */
    public final float stiffness;

    private Softness(double cyclesPerStep, double dampingRatio) {
        double angle = 2 * Math.PI * cyclesPerStep;
        double spring = angle * (2 * dampingRatio + angle);
        pushPerStep = (float) (angle / (2 * dampingRatio + angle));
        stiffness = (float) (spring / (1 + spring));
    }

    /** Limits the speed at which an overlap is pushed out, which is negative. */
    public static float limitPush(float bias) {
        return bias < -MAX_PUSH ? -MAX_PUSH : bias;
    }
}
