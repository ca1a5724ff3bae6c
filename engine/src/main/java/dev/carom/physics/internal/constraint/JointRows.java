package dev.carom.physics.internal.constraint;

import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Joint;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one joint's constraint, each with its Jacobian, its effect on the two bodies, its mass and its error.
 *
 * <p>Each row is made orthogonal, in the metric of the inverse mass, to the equality rows before it (Gram-Schmidt). That
 * solves the equalities as one block, and lets a limit, a motor or a spring see the true mass of the freedom that is left.
 */
public final class JointRows {
    /** After up to six equalities: the row of the joint's value, a cone's, and those of a ball's or a target's spring. */
    public static final int FREE = 6;

    public static final int SWING = 7;
    public static final int SPRINGS = 8;
    private static final int ROWS = 11;

    /** A row's speed is linear · (va − vb) + angular a · ωa − angular b · ωb. */
    public static final int LINEAR = 0;

    public static final int ANGULAR_A = 3;
    public static final int ANGULAR_B = 6;

    /** The change of a's and of b's spin by a unit impulse. */
    public static final int SPIN_A = 9;

    public static final int SPIN_B = 12;
    public static final int MASS = 15;
    public static final int ERROR = 16;
    public static final int STRIDE = 17;

    public final double[] data = new double[ROWS * STRIDE];
    public int equalities;
    public int springs;
    public boolean hasFree;
    public boolean hasSwing;

    /** Where each body starts in {@link SolverBodies#state}, or -1 for one that nothing moves. */
    public int slotA;

    public int slotB;

    /** The velocities of a side that nothing moves, and the sum of both inverse masses along each axis. */
    public final Vec3d fixedVelocity = new Vec3d();

    public final Vec3d fixedSpin = new Vec3d();
    final Vec3d inverseMass = new Vec3d();

    /** The origin of a side that nothing moves, at the start of the pass. */
    final RigidTransform fixed = new RigidTransform();

    /** From a's centre of mass to its anchor. */
    public final Vec3d armA = new Vec3d();

    private @Nullable Joint joint;

    public Joint joint() {
        return Objects.requireNonNull(joint);
    }

    void bind(Joint newJoint) {
        joint = newJoint;
    }

    /** Takes a row whose Jacobian, spins and error have been written, and finishes it. */
    void orthogonalize(int row, boolean isEquality) {
        int at = row * STRIDE;
        double own = coupling(at, at);
        for (int earlier = 0; earlier < equalities * STRIDE; earlier += STRIDE) {
            double share = coupling(at, earlier) * data[earlier + MASS];
            for (int index = 0; index < MASS; index++) {
                data[at + index] -= share * data[earlier + index];
            }
            data[at + ERROR] -= isEquality ? share * data[earlier + ERROR] : 0;
        }
        // What the other rows or a lock already hold is left with rounding alone.
        double left = coupling(at, at);
        data[at + MASS] = left > 1e-9 * own && left > 1e-30 ? 1 / left : 0;
        equalities += isEquality ? 1 : 0;
    }

    private double coupling(int a, int b) {
        return data[a] * data[b] * inverseMass.x
                + data[a + 1] * data[b + 1] * inverseMass.y
                + data[a + 2] * data[b + 2] * inverseMass.z
                + dot(a + ANGULAR_A, b + SPIN_A)
                + dot(a + ANGULAR_B, b + SPIN_B);
    }

    private double dot(int a, int b) {
        return data[a] * data[b] + data[a + 1] * data[b + 1] + data[a + 2] * data[b + 2];
    }
}
