package dev.carom.physics.internal.constraint;

import static dev.carom.physics.internal.constraint.SolverBodies.DX;
import static dev.carom.physics.internal.constraint.SolverBodies.MOMENTS;
import static dev.carom.physics.internal.constraint.SolverBodies.TURN;
import static dev.carom.physics.internal.constraint.SolverBodies.UX;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.Symmetric3;

/**
 * The part of a joint that holds two anchors together: three rows along the world's axes, solved as one 3×3 block. It lies at
 * the start of the joint's numbers in {@link JointConstraints#data}.
 */
public final class AnchorConstraint {
    /** From each centre of mass to its anchor. */
    static final int ARM_A = 0;

    static final int ARM_B = 3;

    /** The symmetric mass: XX, YY, ZZ, YZ, ZX and XY. */
    static final int MASS = 6;

    /** The way from b's anchor to a's, and what that would be without the bodies' moves so far. */
    static final int ERROR = 12;

    private static final int BASE_ERROR = 15;
    static final int IMPULSE = 18;
    static final int TOTAL = 21;

    /** As for a row that is a spring. The bound is infinite for a rigid anchor, and 0 for a joint that holds none. */
    static final int BOUND = 24;

    static final int STIFFNESS = 25;
    static final int RATE = 26;
    static final int SIZE = 27;

    private AnchorConstraint() {}

    public static boolean isHeld(float[] data, int at) {
        return data[at + BOUND] > 0;
    }

    /** Works out the mass from the arms, and returns the largest response of the anchors to a unit impulse along an axis. */
    static double weigh(float[] data, int at, float[] inverse, int a, int b) {
        double xx = 0;
        double yy = 0;
        double zz = 0;
        double yz = 0;
        double zx = 0;
        double xy = 0;
        for (int side = 0, slot = a; side < 2; side++, slot = b) {
            // K = M⁻¹ − [r]·I⁻¹·[r]
            double x = data[at + 3 * side];
            double y = data[at + 3 * side + 1];
            double z = data[at + 3 * side + 2];
            double ixx = inverse[slot + MOMENTS];
            double iyy = inverse[slot + MOMENTS + 1];
            double izz = inverse[slot + MOMENTS + 2];
            double iyz = inverse[slot + MOMENTS + 3];
            double izx = inverse[slot + MOMENTS + 4];
            double ixy = inverse[slot + MOMENTS + 5];
            xx += inverse[slot] + z * z * iyy - 2 * y * z * iyz + y * y * izz;
            yy += inverse[slot + 1] + x * x * izz - 2 * z * x * izx + z * z * ixx;
            zz += inverse[slot + 2] + y * y * ixx - 2 * x * y * ixy + x * x * iyy;
            yz += x * (y * izx + z * ixy - x * iyz) - y * z * ixx;
            zx += y * (z * ixy + x * iyz - y * izx) - z * x * iyy;
            xy += z * (x * iyz + y * izx - z * ixy) - x * y * izz;
        }
        // The inverse by L·D·Lᵀ, which leaves out a direction that locks hold.
        double first = pivot(xx, xx);
        double yByX = xy * first;
        double zByX = zx * first;
        double second = pivot(yy - yByX * xy, yy);
        double zByY = (yz - zByX * xy) * second;
        double third = pivot(zz - zByX * zx - zByY * (yz - zByX * xy), zz);
        double corner = yByX * zByY - zByX;
        Float3.put(
                data,
                at + MASS,
                (float) (first + yByX * yByX * second + corner * corner * third),
                (float) (second + zByY * zByY * third),
                (float) third);
        Float3.put(data, at + MASS + 3, (float) (-zByY * third), (float) (corner * third), (float)
                (-yByX * second - corner * zByY * third));
        return Math.max(xx, Math.max(yy, zz));
    }

    private static double pivot(double left, double whole) {
        return left > 1e-9 * whole && left > 1e-30 ? 1 / left : 0;
    }

    /** Takes the error as it is after the moves so far. */
    static void setError(float[] data, int at, SolverBodies slots, int a, int b, Vec3d error) {
        error.store(data, at + ERROR);
        addMoves(data, at, slots, a, b, ERROR, -1, BASE_ERROR);
    }

    /** Brings the error up to the moves so far. */
    public static void measure(float[] data, int at, SolverBodies slots, int a, int b) {
        addMoves(data, at, slots, a, b, BASE_ERROR, 1, ERROR);
    }

    private static void addMoves(float[] data, int at, SolverBodies slots, int a, int b, int from, float sign, int to) {
        float[] state = slots.state;
        float[] turns = slots.angular;
        Float3.put(
                data,
                at + to,
                data[at + from]
                        + sign * (state[a + DX] - state[b + DX] + swing(data, at, turns, a + TURN, b + TURN, 1, 2)),
                data[at + from + 1]
                        + sign
                                * (state[a + DX + 1]
                                        - state[b + DX + 1]
                                        + swing(data, at, turns, a + TURN, b + TURN, 2, 0)),
                data[at + from + 2]
                        + sign
                                * (state[a + DX + 2]
                                        - state[b + DX + 2]
                                        + swing(data, at, turns, a + TURN, b + TURN, 0, 1)));
    }

    /** Returns one axis of ωa × ra − ωb × rb, given the two axes after it. */
    static float swing(float[] data, int at, float[] spins, int a, int b, int next, int last) {
        return (spins[a + next] * data[at + ARM_A + last] - spins[a + last] * data[at + ARM_A + next])
                - (spins[b + next] * data[at + ARM_B + last] - spins[b + last] * data[at + ARM_B + next]);
    }

    /** Solves with the spring's bias, or relaxes without it and adds the step's impulse to the total. */
    public static void solve(float[] data, int at, SolverBodies slots, int a, int b, boolean isPush) {
        float bound = data[at + BOUND];
        if (isPush || bound == Float.POSITIVE_INFINITY) {
            float[] state = slots.state;
            float rate = isPush ? data[at + RATE] : 0;
            float stiffness = isPush ? data[at + STIFFNESS] : 1;
            float vx = state[a] - state[b] + swing(data, at, state, a + UX, b + UX, 1, 2) + rate * data[at + ERROR];
            float vy = state[a + 1]
                    - state[b + 1]
                    + swing(data, at, state, a + UX, b + UX, 2, 0)
                    + rate * data[at + ERROR + 1];
            float vz = state[a + 2]
                    - state[b + 2]
                    + swing(data, at, state, a + UX, b + UX, 0, 1)
                    + rate * data[at + ERROR + 2];
            float oldX = data[at + IMPULSE];
            float oldY = data[at + IMPULSE + 1];
            float oldZ = data[at + IMPULSE + 2];
            float x = stiffness * (oldX - Symmetric3.row(data, at + MASS, 0, vx, vy, vz));
            float y = stiffness * (oldY - Symmetric3.row(data, at + MASS, 1, vx, vy, vz));
            float z = stiffness * (oldZ - Symmetric3.row(data, at + MASS, 2, vx, vy, vz));
            float kept = Float3.shareWithin(x, y, z, bound);
            Float3.put(data, at + IMPULSE, x * kept, y * kept, z * kept);
            apply(data, at, slots, a, b, x * kept - oldX, y * kept - oldY, z * kept - oldZ);
        }
        if (!isPush) {
            Float3.add(data, at + TOTAL, 1, data[at + IMPULSE], data[at + IMPULSE + 1], data[at + IMPULSE + 2]);
        }
    }

    /** Applies its impulse again, or with a sign of -1 takes that back. */
    public static void repeat(float[] data, int at, SolverBodies slots, int a, int b, float sign) {
        apply(
                data,
                at,
                slots,
                a,
                b,
                sign * data[at + IMPULSE],
                sign * data[at + IMPULSE + 1],
                sign * data[at + IMPULSE + 2]);
    }

    private static void apply(float[] data, int at, SolverBodies slots, int a, int b, float x, float y, float z) {
        slots.apply(a, data, at + ARM_A, x, y, z, 0, 0, 0);
        slots.apply(b, data, at + ARM_B, -x, -y, -z, 0, 0, 0);
    }
}
