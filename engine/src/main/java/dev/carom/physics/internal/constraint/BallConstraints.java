package dev.carom.physics.internal.constraint;

import dev.carom.ecs.internal.Capacity;

/**
 * The contacts as the solver wants them: grouped by colour, so that no two of one colour share a body.
 *
 * <p>A large
 * pile is solved as fast as memory delivers it. The fields are therefore in two arrays, and a push reads only the first.
 */
public final class BallConstraints {

    /** This field and those down to {@link #BOUNCINESS} are in {@link #data}. */
    public static final int NX = 0;

    public static final int NY = 1;
    public static final int NZ = 2;
    public static final int GAP = 3;

    /** The gap after the moves so far. Relaxing measures it, and so the next step's push need not. */
    public static final int PRESENT_GAP = 4;

    public static final int NORMAL_MASS = 5;

    /** The share of an overlap that is pushed out in a second, and the share of the rigid impulse that is applied. */
    public static final int PUSH_RATE = 6;

    public static final int STIFFNESS = 7;

    /** The normal impulse of the present step. */
    public static final int IMPULSE = 8;

    public static final int BOUNCINESS = 9;

    /** The friction impulse of the present step. These fields and the rest are in {@link #more}. */
    public static final int FX = 0;

    public static final int FY = 1;
    public static final int FZ = 2;

    /** The sums of the impulses over the pass. */
    public static final int TOTAL = 3;

    public static final int TOTAL_FX = 4;
    public static final int TOTAL_FY = 5;
    public static final int TOTAL_FZ = 6;
    public static final int TANGENT_MASS = 7;
    public static final int FRICTION = 8;

    /** The part of the overlap that the contact's load does not explain. */
    public static final int EXCESS = 9;

    private static final int STRIDE = 10;

    /** In {@link #rolling}: the torque that a newton allows, one over each radius, and the present step's angular impulse. */
    public static final int ROLLING = 6;

    public static final int ROLLING_IMPULSE = 3;

    /** By constraint, in a scene that has rolling resistance. */
    public float[] rolling = {};

    public float[] data = {};
    public float[] more = {};

    /** Where each one's two bodies start in {@link SolverBodies#state}. */
    public int[] first = {};

    public int[] second = {};

    /** Returns where a constraint's first field lies. */
    public static int at(int constraint) {
        return constraint * STRIDE;
    }

    /** Returns a constraint's gap after the moves so far. */
    public float gap(int constraint, SolverBodies solverBodies) {
        int at = at(constraint);
        return data[at + GAP]
                + SolverBodies.along(
                        solverBodies.state,
                        first[constraint] + SolverBodies.DX,
                        second[constraint] + SolverBodies.DX,
                        data[at + NX],
                        data[at + NY],
                        data[at + NZ]);
    }

    void reserve(int count, boolean withRolling) {
        rolling = Capacity.fit(rolling, withRolling ? count * ROLLING : 0);
        first = Capacity.fit(first, count);
        second = Capacity.fit(second, count);
        data = Capacity.fit(data, first.length * STRIDE);
        more = Capacity.fit(more, data.length);
    }
}
