package dev.carom.physics.internal.constraint;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Symmetric3;

/** The inverse mass matrix of a manifold's six rows, summed over its two bodies. One thread uses it. */
final class ManifoldMass {
    /** A matrix whose determinant is below this share of its diagonal's product has a row that a lock holds. */
    private static final double SINGULAR = 1e-4;

    /** Among the points' rows (speed, tilt, tilt), and among friction's (slide, slide, twist). */
    final Symmetric3 points = new Symmetric3();

    final Symmetric3 friction = new Symmetric3();

    /** For each of the points' rows, what its impulse does to friction's. */
    private final Vec3d[] across = Vec3d.array(3);

    private final Vec3d[] coupling = Vec3d.array(3);
    private final Symmetric3 inverse = new Symmetric3();
    private final Vec3d ones = new Vec3d().set(1, 1, 1);

    void clear() {
        points.moments.zero();
        points.products.zero();
        friction.moments.zero();
        friction.products.zero();
        for (Vec3d row : across) {
            row.zero();
        }
    }

    /**
     * Adds a solver body, given the manifold's axes n, t and u, and the arm to its centre. In those axes, numbered 0 to 2, the levers
     * of the push and of the two slides are (0, r2, −r1), (−r2, 0, r0) and (r1, −r0, 0).
     */
    void add(Vec3d n, Vec3d t, Vec3d u, Vec3d arm, float[] angular, int slot, double scale) {
        int tensor = slot + SolverBodies.MOMENTS;
        double i00 = scale * inertia(angular, tensor, n, n);
        double i01 = scale * inertia(angular, tensor, n, t);
        double i02 = scale * inertia(angular, tensor, n, u);
        double i11 = scale * inertia(angular, tensor, t, t);
        double i12 = scale * inertia(angular, tensor, t, u);
        double i22 = scale * inertia(angular, tensor, u, u);
        double r0 = arm.dot(n);
        double r1 = arm.dot(t);
        double r2 = arm.dot(u);

        double push1 = i11 * r2 - i12 * r1;
        double push2 = i12 * r2 - i22 * r1;
        points.moments.add(mass(angular, slot, n, n) + push1 * r2 - push2 * r1, i11, i22);
        points.products.add(i12, push2, push1);

        double first0 = i02 * r0 - i00 * r2;
        double first1 = i12 * r0 - i01 * r2;
        double first2 = i22 * r0 - i02 * r2;
        double second0 = i00 * r1 - i01 * r0;
        double second1 = i01 * r1 - i11 * r0;
        double second2 = i02 * r1 - i12 * r0;
        friction.moments.add(
                mass(angular, slot, t, t) + first2 * r0 - first0 * r2,
                mass(angular, slot, u, u) + second0 * r1 - second1 * r0,
                i00);
        friction.products.add(second0, first0, mass(angular, slot, t, u) + first0 * r1 - first1 * r0);

        across[0].add(
                mass(angular, slot, n, t) + first1 * r2 - first2 * r1,
                mass(angular, slot, n, u) + second1 * r2 - second2 * r1,
                i01 * r2 - i02 * r1);
        across[1].add(first1, second1, i01);
        across[2].add(first2, second2, i02);
    }

    /** Returns a·M·b for the diagonal of inverse masses. */
    private static double mass(float[] angular, int at, Vec3d a, Vec3d b) {
        return a.x * angular[at] * b.x + a.y * angular[at + 1] * b.y + a.z * angular[at + 2] * b.z;
    }

    /** Returns a·I·b for the inverse inertia. */
    private static double inertia(float[] angular, int at, Vec3d a, Vec3d b) {
        return (a.x * angular[at] + a.y * angular[at + 5] + a.z * angular[at + 4]) * b.x
                + (a.x * angular[at + 5] + a.y * angular[at + 1] + a.z * angular[at + 3]) * b.y
                + (a.x * angular[at + 4] + a.y * angular[at + 3] + a.z * angular[at + 2]) * b.z;
    }

    void storeAcross(float[] data, int at) {
        for (int row = 0; row < 3; row++) {
            across[row].store(data, at + 3 * row);
        }
    }

    /** Writes the block by the Schur complement of friction, and tells whether there is one. */
    boolean storeBlock(float[] data, int at) {
        inverse.moments.set(friction.moments);
        inverse.products.set(friction.products);
        if (!invert(inverse)) {
            return false;
        }
        inverse.store(data, at + ManifoldConstraints.BLOCK_FRICTION_MASS);
        for (int row = 0; row < 3; row++) {
            inverse.times(across[row], coupling[row]).store(data, at + ManifoldConstraints.BLOCK_COUPLING + 3 * row);
        }
        inverse.moments
                .set(across[0].dot(coupling[0]), across[1].dot(coupling[1]), across[2].dot(coupling[2]))
                .scale(-1)
                .add(points.moments);
        inverse.products
                .set(across[1].dot(coupling[2]), across[2].dot(coupling[0]), across[0].dot(coupling[1]))
                .scale(-1)
                .add(points.products);
        boolean isRegular = invert(inverse);
        inverse.store(data, at + ManifoldConstraints.BLOCK_MASS);
        return isRegular;
    }

    /** Inverts a matrix, unless it is nearly singular. */
    boolean invert(Symmetric3 matrix) {
        boolean isRegular = matrix.determinant() > SINGULAR * matrix.moments.x * matrix.moments.y * matrix.moments.z
                && matrix.moments.x > 0;
        if (isRegular) {
            matrix.invert(ones);
        }
        return isRegular;
    }
}
