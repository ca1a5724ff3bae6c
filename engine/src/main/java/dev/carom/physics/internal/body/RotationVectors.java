package dev.carom.physics.internal.body;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/** Goes between rotations and rotation vectors, whose direction is the axis and whose length is the angle. */
final class RotationVectors {
    private RotationVectors() {}

    static Quat of(Vec3 vector) {
        return vector.length() == 0 ? Quat.IDENTITY : Quat.about(vector, vector.length());
    }

    /** Returns the shortest turn from one rotation to another, in world axes. */
    static Vec3 between(Quat from, Quat to) {
        if (from.equals(to)) {
            return Vec3.ZERO;
        }
        Quat change = to.times(from.inverse());
        Vec3 axis = new Vec3(change.x(), change.y(), change.z()).times(change.w() < 0 ? -1 : 1);
        return axis.normalized().times(2 * StrictMath.atan2(axis.length(), Math.abs(change.w())));
    }

    /** Turns the quaternion that lies in an array by a rotation vector, without allocating. */
    static void turn(double[] rotations, int at, double x, double y, double z) {
        // The quaternion (v·tan(θ/2)/θ, 1) needs no cosine, and small angles take the tangent's series.
        double squared = x * x + y * y + z * z;
        double scale = squared < 0.25
                ? 0.5 + squared * (1.0 / 24 + squared / 240)
                : StrictMath.tan(Math.sqrt(squared) / 2) / Math.sqrt(squared);
        double qx = rotations[at];
        double qy = rotations[at + 1];
        double qz = rotations[at + 2];
        double qw = rotations[at + 3];
        double newX = qx + scale * (x * qw + y * qz - z * qy);
        double newY = qy + scale * (y * qw + z * qx - x * qz);
        double newZ = qz + scale * (z * qw + x * qy - y * qx);
        double newW = qw - scale * (x * qx + y * qy + z * qz);
        double length = Math.sqrt(newX * newX + newY * newY + newZ * newZ + newW * newW);
        double inverse = length > 0 ? 1 / length : 0;
        rotations[at] = newX * inverse;
        rotations[at + 1] = newY * inverse;
        rotations[at + 2] = newZ * inverse;
        rotations[at + 3] = length > 0 ? newW * inverse : 1;
    }
}
