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

    /** A stack bends, and buckles once it is too tall for its springs. Stiffer or less damped, a tall pyramid rings. */
    static final Softness MANIFOLDS = new Softness(2 * CYCLES_PER_STEP, 6);

    /** As in Box2D: 60 Hz by default. Stiffer, a chain with a heavy end gains energy. */
    public static final Softness JOINTS = new Softness(0.25, 2);

    /**
     * Metres a second of push-out, and the share of its spring that a manifold keeps beyond them. A stack needs a stiff spring only
     * over its first centimetre. Stiff all the way, the spring would throw back a heavy body that lands on a light one.
     */
    private static final float KNEE = 0.25f;

    private static final float BEYOND_KNEE = 0.15f;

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

    /** Eases the speed at which a manifold's overlap is pushed out, which is negative. */
    public static float limitPush(float bias) {
        float eased = bias >= -KNEE ? bias : (bias + KNEE) * BEYOND_KNEE - KNEE;
        return eased < -MAX_PUSH ? -MAX_PUSH : eased;
    }
}
