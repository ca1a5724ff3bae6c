package dev.carom.physics.internal.solver;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.RigidBody;
import dev.carom.physics.internal.body.Symmetric3;

/**
 * Euler's equations for a body's free spin, by the implicit midpoint rule, which keeps both its energy and the size of
 * its angular momentum. One thread uses it.
 */
final class GyroscopicTorque {
    /** Radians in a pass: a precession too slow to tell, and a turn for which one step of Newton's method is as good as two. */
    private static final double UNSEEN = 1e-5;

    private static final double SLOW = 0.02;

    private final Vec3d start = new Vec3d();
    private final Vec3d middle = new Vec3d();
    private final Vec3d momentum = new Vec3d();
    private final Vec3d residual = new Vec3d();
    private final Vec3d scratch = new Vec3d();
    private final Vec3d[] columns = Vec3d.array(3);

    /** Changes a spin in the world's axes as it would over some seconds. */
    void apply(RigidBody body, Vec3d spin, double seconds) {
        double squaredTurn = spin.dot(spin) * seconds * seconds;
        if (squaredTurn <= UNSEEN * UNSEEN) {
            return;
        }
        Symmetric3 inertia = body.inertia;
        body.transform.unrotate(spin, start);
        double energy = inertia.times(start, momentum).dot(start);
        // A spin about a principal axis stays, and so does one too slow to tell.
        if (residual.cross(start, momentum).length() * seconds <= UNSEEN * momentum.length()
                || body.freeAngular.dot(body.freeAngular) < 3) {
            return;
        }
        middle.set(start);
        for (int step = 0; step < (squaredTurn < SLOW * SLOW ? 1 : 2); step++) {
            // f(m) = I·(m − ω) + h/2 · m × I·m
            inertia.times(middle, momentum);
            inertia.times(residual.difference(middle, start), residual)
                    .add(scratch.cross(middle, momentum), seconds / 2);
            for (int axis = 0; axis < 3; axis++) {
                Vec3d column = inertia.times(
                        scratch.set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0), columns[axis]);
                column.add(scratch.cross(scratch, momentum).add(spin.cross(middle, column)), seconds / 2);
            }
            scratch.set(
                    residual.dotCross(columns[1], columns[2]),
                    residual.dotCross(columns[2], columns[0]),
                    residual.dotCross(columns[0], columns[1]));
            middle.add(scratch, -1 / columns[0].dotCross(columns[1], columns[2]));
        }
        middle.scale(2).subtract(start);
        // Newton's method may not have converged on a very fast spin, which must still gain no energy.
        double scale = Math.sqrt(energy / inertia.times(middle, momentum).dot(middle));
        body.transform.rotate(scale > 0 && scale < Double.POSITIVE_INFINITY ? middle.scale(scale) : start, spin);
    }
}
