package dev.carom.physics.internal.constraint;

import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.internal.Manifold;

/**
 * The manifolds as the solver wants them, grouped by colour.
 *
 * <p>All points share a normal n, with tangents t1 and t2, so a manifold is a joint of six rows at its centre. Three
 * serve the points: the speed along n, and the tilts about t1 and t2. Three are friction, after Box3D: sliding along t1
 * and t2, and the twist about n. The points are solved against each other in those three numbers, and the bodies are
 * read and written once.
 *
 * <p>A face that rests on a face and does not slip is a weld. Its six rows are then solved exactly, as one block, which is
 * what keeps a tall stack from swaying.
 */
public final class ManifoldConstraints {
    public static final int NORMAL = 0;
    public static final int TANGENT1 = 3;
    public static final int TANGENT2 = 6;

    /** From each centre of mass to the manifold's centre, and what turns each slot's U into a spin. */
    public static final int ARM_A = 9;

    public static final int ARM_B = 12;
    public static final int SCALE_A = 15;
    public static final int SCALE_B = 16;

    /** How far the centre's gap and the two tilts have changed in the pass so far. */
    public static final int CHANGE = 17;

    public static final int PUSH_RATE = 20;
    public static final int STIFFNESS = 21;
    public static final int FRICTION = 22;

    /** The symmetric 2×2 mass of sliding, the mass of twisting, and the surfaces' own speed along each tangent. */
    public static final int SLIDE_MASS = 23;

    public static final int TWIST_MASS = 26;
    public static final int SURFACE_SPEED = 27;

    /** The present step's impulses, and the sum of sliding friction over the pass. */
    public static final int SLIDE = 29;

    public static final int TWIST = 31;
    public static final int ROLL = 32;
    public static final int TOTAL_SLIDE = 34;

    /** The torque against rolling that a newton allows, and the mass of rolling. */
    public static final int ROLL_LIMIT = 36;

    public static final int ROLL_MASS = 37;

    /** The stiffness of a point that is solved by itself: lower, where several points would add up to too much. */
    public static final int POINT_STIFFNESS = 38;

    /** 1 if the six rows can be solved as a block. */
    public static final int HAS_BLOCK = 39;

    /** The block, as symmetric matrices: the mass of the points' three rows while friction holds, and friction's mass. */
    public static final int BLOCK_MASS = 40;

    public static final int BLOCK_FRICTION_MASS = 46;

    /** For each of the points' rows, the friction that undoes the slip of its unit impulse. Then the gaps as a plane. */
    public static final int BLOCK_COUPLING = 52;

    public static final int BLOCK_GAP = 61;
    /** The block's tilts have a spring of their own. */
    public static final int TILT_RATE = 64;

    public static final int TILT_STIFFNESS = 65;

    /** For each of the points' rows, what its unit impulse does to the speeds of friction's. */
    public static final int ACROSS = 66;

    public static final int FIRST_POINT = 75;

    /** Of a point: what each tilt adds to its speed, and what its impulse does to the speed and the two tilts. */
    public static final int LEVER = 0;

    public static final int RESPONSE = 2;
    public static final int MASS = 5;
    public static final int GAP = 6;
    public static final int IMPULSE = 7;
    public static final int TOTAL = 8;

    /** Its distance from the centre, and the speed at which it leaves if it is struck. */
    public static final int RADIUS = 9;

    public static final int REBOUND = 10;

    /** The share that it takes of the block's impulse and of its two torques. */
    public static final int SHARE = 11;

    public static final int POINT = 14;
    public static final int STRIDE = FIRST_POINT + Manifold.MAX_POINTS * POINT;

    public float[] data = {};

    /** Where each one's two bodies start in {@link SolverBodies#state}, and where its points end in the data. */
    public int[] first = {};

    public int[] second = {};
    public int[] ends = {};

    void reserve(int count) {
        first = Capacity.fit(first, count);
        second = Capacity.fit(second, count);
        ends = Capacity.fit(ends, count);
        data = Capacity.fit(data, count * STRIDE);
    }

    /** Returns a point's gap after the moves so far. */
    public static float gap(float[] data, int at, int point) {
        return data[point + GAP]
                + data[at + CHANGE]
                + data[point + LEVER] * data[at + CHANGE + 1]
                + data[point + LEVER + 1] * data[at + CHANGE + 2];
    }
}
