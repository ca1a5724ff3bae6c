package dev.carom.physics.internal.body;

import dev.carom.geometry.internal.Quatd;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/** Goes between rotations and rotation vectors, whose direction is the axis and whose length is the angle. */
public final class RotationVectors {
    /** The tangent of 22.5°. */
    private static final double TAN_EIGHTH = Math.sqrt(2) - 1;

    private RotationVectors() {}

    public static Quat of(Vec3 vector) {
        return vector.length() == 0 ? Quat.IDENTITY : Quat.about(vector, vector.length());
    }

    /** Writes the shortest turn from one rotation to another, in world axes. */
    static void between(Quatd from, Quatd to, Quatd scratch, Vec3d out) {
        if (from.x == to.x && from.y == to.y && from.z == to.z && from.w == to.w) {
            out.zero();
            return;
        }
        Quatd change = scratch.product(to, scratch.set(-from.x, -from.y, -from.z, from.w));
        double sine = out.set(change.x, change.y, change.z).length();
        out.scale(sine == 0 ? 0 : (change.w < 0 ? -2 : 2) * angle(sine, Math.abs(change.w)) / sine);
    }

    /**
     * An arc tangent to 10⁻⁹, by a series about the nearest multiple of 45°. StrictMath's is a native call, many times slower.
     */
    public static double angle(double y, double x) {
        double rise = Math.abs(y);
        double run = Math.abs(x);
        double acute = rise <= TAN_EIGHTH * run
                ? (run == 0 ? 0 : series(rise / run))
                : run <= TAN_EIGHTH * rise
                        ? Math.PI / 2 - series(run / rise)
                        : Math.PI / 4 + series((rise - run) / (rise + run));
        return Math.copySign(x >= 0 ? acute : Math.PI - acute, y);
    }

    /** Gregory's series, summed in three independent parts. */
    private static double series(double tangent) {
        double s = tangent * tangent;
        double cube = s * s * s;
        double low = 1 - s * (1.0 / 3 - s * (1.0 / 5));
        double middle = 1.0 / 7 - s * (1.0 / 9 - s * (1.0 / 11));
        double high = 1.0 / 13 - s * (1.0 / 15 - s * (1.0 / 17 - s * (1.0 / 22)));
        return tangent * (low - cube * (middle - cube * high));
    }
}
