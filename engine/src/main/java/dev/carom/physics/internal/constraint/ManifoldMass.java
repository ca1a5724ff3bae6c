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
    private final Vec3d lever = new Vec3d();
    private final Vec3d lever1 = new Vec3d();
    private final Vec3d lever2 = new Vec3d();
    private final Vec3d spin = new Vec3d();
    private final Vec3d move = new Vec3d();

    void clear() {
        points.moments.zero();
        points.products.zero();
        friction.moments.zero();
        friction.products.zero();
        for (Vec3d row : across) {
            row.zero();
        }
    }

    /** Adds a body, given the manifold's axes, the arm to its centre, and the body's inverse masses and inertia. */
    void add(Vec3d normal, Vec3d tangent1, Vec3d tangent2, Vec3d arm, Vec3d masses, Symmetric3 inertia) {
        lever.cross(arm, normal);
        lever1.cross(arm, tangent1);
        lever2.cross(arm, tangent2);
        inertia.times(lever, spin);
        move.set(normal.x * masses.x, normal.y * masses.y, normal.z * masses.z);
        points.moments.x += move.dot(normal) + spin.dot(lever);
        points.products.z += spin.dot(tangent1);
        points.products.y += spin.dot(tangent2);
        addAcross(across[0], normal, move.dot(tangent1), move.dot(tangent2));
        inertia.times(tangent1, spin);
        points.moments.y += spin.dot(tangent1);
        points.products.x += spin.dot(tangent2);
        addAcross(across[1], normal, 0, 0);
        points.moments.z += inertia.times(tangent2, spin).dot(tangent2);
        addAcross(across[2], normal, 0, 0);
        inertia.times(lever1, spin);
        move.set(tangent1.x * masses.x, tangent1.y * masses.y, tangent1.z * masses.z);
        friction.moments.x += move.dot(tangent1) + spin.dot(lever1);
        friction.products.z += move.dot(tangent2) + spin.dot(lever2);
        friction.products.y += spin.dot(normal);
        inertia.times(lever2, spin);
        move.set(tangent2.x * masses.x, tangent2.y * masses.y, tangent2.z * masses.z);
        friction.moments.y += move.dot(tangent2) + spin.dot(lever2);
        friction.products.x += spin.dot(normal);
        friction.moments.z += inertia.times(normal, spin).dot(normal);
    }

    private void addAcross(Vec3d row, Vec3d normal, double slide1, double slide2) {
        row.set(row.x + slide1 + spin.dot(lever1), row.y + slide2 + spin.dot(lever2), row.z + spin.dot(normal));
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
