package dev.carom.physics.internal;

import dev.carom.ecs.internal.Capacity;

/**
 * The contacts as the solver wants them: grouped by colour, so that no two of one colour share a body.
 *
 * <p>They lie in groups of {@link #LANES}, and within a group field by field. Field offsets are thus constants, and a
 * sweep that needs only some fields reads only their cache lines.
 */
final class Constraints {
    private static final int LANE_BITS = 4;
    static final int LANES = 1 << LANE_BITS;

    static final int NX = 0;
    static final int NY = LANES;
    static final int NZ = 2 * LANES;
    static final int GAP = 3 * LANES;
    static final int NORMAL_MASS = 4 * LANES;
    static final int TANGENT_MASS = 5 * LANES;
    static final int FRICTION = 6 * LANES;

    /** The share of an overlap that is pushed out in a second, and the share of the rigid impulse that is applied. */
    static final int PUSH_RATE = 7 * LANES;

    static final int STIFFNESS = 8 * LANES;

    /** The impulses of the present step. */
    static final int IMPULSE = 9 * LANES;

    static final int FX = 10 * LANES;
    static final int FY = 11 * LANES;
    static final int FZ = 12 * LANES;

    /** Their sums over the pass, in the same order. */
    static final int TOTAL = 13 * LANES;

    static final int TOTAL_FX = 14 * LANES;
    static final int TOTAL_FY = 15 * LANES;
    static final int TOTAL_FZ = 16 * LANES;
    static final int BOUNCINESS = 17 * LANES;

    /** The part of the overlap that the contact's load does not explain. */
    static final int TANGLE = 18 * LANES;

    /** The gap after the moves so far. Relaxing measures it, and so the next step's push need not. */
    static final int PRESENT_GAP = 19 * LANES;

    private static final int GROUP = 20 * LANES;

    float[] data = {};

    /** Where each one's two bodies start in {@link Slots#state}. */
    int[] first = {};

    int[] second = {};

    /** Returns where a constraint's first field lies. */
    static int at(int constraint) {
        return (constraint >>> LANE_BITS) * GROUP + (constraint & (LANES - 1));
    }

    /** Returns a constraint's gap after the moves so far. */
    float gap(int constraint, Slots slots) {
        int at = at(constraint);
        return data[at + GAP]
                + ContactKernel.along(
                        slots.state,
                        first[constraint] + Slots.DX,
                        second[constraint] + Slots.DX,
                        data[at + NX],
                        data[at + NY],
                        data[at + NZ]);
    }

    void reserve(int count) {
        first = Capacity.fit(first, count);
        second = Capacity.fit(second, count);
        data = Capacity.fit(data, Workers.chunks(first.length, LANES) * GROUP);
    }
}
