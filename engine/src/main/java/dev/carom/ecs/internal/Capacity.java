package dev.carom.ecs.internal;

import java.util.Arrays;

/** Grows arrays with room to spare, so that a count which wavers stops allocating. */
public final class Capacity {
    private Capacity() {}

    public static int atLeast(int needed) {
        return (int) Math.min(Integer.MAX_VALUE - 8, needed + needed / 4L + 16);
    }

    /** Returns the array if it is long enough, or else a longer copy. */
    public static int[] fit(int[] array, int length) {
        return length <= array.length ? array : Arrays.copyOf(array, atLeast(length));
    }

    public static long[] fit(long[] array, int length) {
        return length <= array.length ? array : Arrays.copyOf(array, atLeast(length));
    }

    public static float[] fit(float[] array, int length) {
        return length <= array.length ? array : Arrays.copyOf(array, atLeast(length));
    }

    public static double[] fit(double[] array, int length) {
        return length <= array.length ? array : Arrays.copyOf(array, atLeast(length));
    }
}
