package dev.carom.physics.internal.body;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/** Goes between rotations and rotation vectors, whose direction is the axis and whose length is the angle. */
public final class RotationVectors {
    private RotationVectors() {}

    public static Quat of(Vec3 vector) {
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
}
