package dev.carom.ecs.internal;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/** Reads and writes vectors and rotations that lie in flat arrays. */
public final class Packed {
    private Packed() {}

    public static Vec3 vector(double[] array, int at) {
        return new Vec3(array[at], array[at + 1], array[at + 2]);
    }

    public static Vec3 vector(float[] array, int at) {
        return new Vec3(array[at], array[at + 1], array[at + 2]);
    }

    public static Quat rotation(double[] array, int at) {
        return new Quat(array[at], array[at + 1], array[at + 2], array[at + 3]);
    }

    public static void putVector(double[] array, int at, Vec3 value) {
        array[at] = value.x();
        array[at + 1] = value.y();
        array[at + 2] = value.z();
    }

    public static void putRotation(double[] array, int at, Quat value) {
        array[at] = value.x();
        array[at + 1] = value.y();
        array[at + 2] = value.z();
        array[at + 3] = value.w();
    }

    public static void putVector(float[] array, int at, Vec3 value) {
        array[at] = (float) value.x();
        array[at + 1] = (float) value.y();
        array[at + 2] = (float) value.z();
    }
}
