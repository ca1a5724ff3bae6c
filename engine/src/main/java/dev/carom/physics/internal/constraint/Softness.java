package dev.carom.physics.internal.constraint;

/** A soft constraint's coefficients for one solver step, as in Box2D v3: the constraint is a damped spring. */
public final class Softness {
    /** Metres a second at which an overlap is pushed out, at most.  More makes overlapping balls jump apart. */
    public static final float MAX_PUSH = 3;

    /** The spring's frequency, in cycles a solver step: 30 Hz by default. More is stiffer, and above 0.25 it jitters. */
    private static final double CYCLES_PER_STEP = 0.125;

    /** Far above critical, so that a pile settles and does not ring. */
    private static final double DAMPING_RATIO = 10;

    /** Against colliders the spring is twice as fast, so that a heap cannot press a ball into a wall. */
    static final Softness BODIES = new Softness(CYCLES_PER_STEP, DAMPING_RATIO);

    static final Softness FIXED = new Softness(2 * CYCLES_PER_STEP, DAMPING_RATIO);

    /** A manifold's points each have only a part of the pair's mass, so they need, and bear, a faster spring. */
    static final Softness MANIFOLDS = new Softness(0.125, DAMPING_RATIO);

    static final Softness FIXED_MANIFOLDS = new Softness(0.25, DAMPING_RATIO);

    /** Joints should not stretch, and have no jitter from changing points to fear. */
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
}
