package dev.carom.views.internal.tools.snap;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/** The three axes of a rotation, by number. */
public final class Axes {
    /** Unit directions with a dot product beyond this count as parallel. */
    private static final double PARALLEL = 1 - 1e-9;

    private Axes() {}

    public static Vec3 unit(int axis) {
        return Vec3.ZERO.with(axis, 1);
    }

    public static Vec3 of(Quat rotation, int axis) {
        return rotation.rotate(unit(axis));
    }

    public static String name(int axis) {
        return "XYZ".substring(axis, axis + 1);
    }

    /** Returns the axis on which a vector is longest. */
    public static int nearest(Vec3 vector) {
        Vec3 size = vector.abs();
        return size.y() >= Math.max(size.x(), size.z()) ? 1 : size.x() >= size.z() ? 0 : 2;
    }

    /** Returns whether a unit direction runs along X, Y or Z. */
    public static boolean isAxis(Vec3 direction) {
        return areParallel(direction, unit(nearest(direction)));
    }

    static boolean areParallel(Vec3 a, Vec3 b) {
        return Math.abs(a.dot(b)) > PARALLEL;
    }

    /** Returns the part of a vector that lies across a unit direction. */
    public static Vec3 across(Vec3 vector, Vec3 direction) {
        return vector.minus(direction.times(vector.dot(direction)));
    }
}
