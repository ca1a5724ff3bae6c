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

    /** An arc tangent to 10⁻⁸, by halving the angle twice and a series. StrictMath's is a native call, many times slower. */
    public static double angle(double y, double x) {
        double length = Math.sqrt(x * x + y * y);
        if (length == 0) {
            return 0;
        }
        double half = y / (length + Math.abs(x));
        double quarter = half / (1 + Math.sqrt(1 + half * half));
        double s = quarter * quarter;
        double acute = 4
                * quarter
                * (1
                        - s
                                * (1.0 / 3
                                        - s
                                                * (1.0 / 5
                                                        - s
                                                                * (1.0 / 7
                                                                        - s
                                                                                * (1.0 / 9
                                                                                        - s
                                                                                                * (1.0 / 11
                                                                                                        - s
                                                                                                                * (1.0
                                                                                                                                / 13
                                                                                                                        - s
                                                                                                                                * (1.0
                                                                                                                                                / 15
                                                                                                                                        - s
                                                                                                                                                * (1.0
                                                                                                                                                                / 17
                                                                                                                                                        - s
                                                                                                                                                                / 22)))))))));
        return x >= 0 ? acute : Math.copySign(Math.PI, y) - acute;
    }
}
