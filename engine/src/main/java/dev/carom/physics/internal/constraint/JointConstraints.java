package dev.carom.physics.internal.constraint;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.Float3;

/**
 * The joints as the solver wants them, grouped by colour: each is an {@link AnchorConstraint} and then a list of rows, with its equalities first.
 *
 * <p>Each row is made orthogonal, in the metric of the inverse mass, to the anchor and the equalities before it (Gram-Schmidt). That
 * solves the equalities as one block, and lets a limit, a motor or a spring see the true mass of the freedom that is left.
 */
public final class JointConstraints {
    /** A row's speed is linear · (va − vb) + angular a · ωa − angular b · ωb. */
    public static final int LINEAR = 0;

    public static final int ANGULAR_A = 3;
    public static final int ANGULAR_B = 6;

    /** The change of a's and of b's spin by a unit impulse. */
    public static final int SPIN_A = 9;

    public static final int SPIN_B = 12;
    public static final int MASS = 15;

    /** Its error now, and what that would be without the bodies' moves so far. A motor's is minus its speed. */
    public static final int ERROR = 16;

    public static final int BASE_ERROR = 17;
    public static final int IMPULSE = 18;
    public static final int TOTAL = 19;

    /** Which of the joint's impulses it has, which also tells its kind; and the most that a motor or a spring may give. */
    public static final int INDEX = 20;

    public static final int BOUND = 21;

    /** A spring's share of the rigid impulse, and the speed that it asks for each unit of error. */
    public static final int STIFFNESS = 22;

    public static final int RATE = 23;
    public static final int ROW = 24;

    /** The indices after the six equalities': three limits, the motor, and three springs. */
    public static final int LOWER = 6;

    public static final int UPPER = 7;
    public static final int CONE = 8;
    public static final int MOTOR = 9;
    public static final int SPRING = 10;

    public static final int FIRST_ROW = AnchorConstraint.SIZE;

    /** A slider with everything on has nine rows. */
    public static final int STRIDE = FIRST_ROW + 9 * ROW;

    /** Radians that a body may turn in a pass before its joints' rows are made anew in each step. */
    private static final float MAX_TURN = 0.05f;

    public float[] data = {};

    /** Where each one's two bodies start in {@link SolverBodies#state}, and where its rows end in the data. */
    public int[] first = {};

    public int[] second = {};
    public int[] ends = {};

    /** Whether its rows must be made anew in every step, however little its bodies turn. */
    public boolean[] isRebuilt = {};

    /** Its place among all joints. */
    public int[] joints = {};

    public void reserve(int count) {
        first = Capacity.fit(first, count);
        second = Capacity.fit(second, count);
        ends = Capacity.fit(ends, count);
        joints = Capacity.fit(joints, count);
        data = Capacity.fit(data, count * STRIDE);
        isRebuilt = isRebuilt.length < count ? new boolean[first.length] : isRebuilt;
    }

    /** Returns a row's speed from the slots' velocities, or its change from their moves and turns. */
    public static float along(
            float[] data, int row, float[] linear, int a, int b, float[] angular, int spinA, int spinB) {
        return SolverBodies.along(linear, a, b, data[row], data[row + 1], data[row + 2])
                + dot(data, row + ANGULAR_A, angular, spinA)
                - dot(data, row + ANGULAR_B, angular, spinB);
    }

    /** Tells whether two bodies' turns, times a scale, are too large for rows that stand still. */
    public static boolean turnsFar(float[] turns, int a, int b, float scale) {
        return (Float3.squaredLength(turns, a) + Float3.squaredLength(turns, b)) * scale * scale > MAX_TURN * MAX_TURN;
    }

    static float dot(float[] first, int a, float[] second, int b) {
        return first[a] * second[b] + first[a + 1] * second[b + 1] + first[a + 2] * second[b + 2];
    }
}
