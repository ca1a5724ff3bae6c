package dev.carom.app.report;

import java.util.Arrays;

/**
 * The median time of the later half of the ticks so far, which leaves out JIT warm-up. It is a logarithmic histogram
 * with bins 1% wide, so reading it after every tick of a long run stays cheap.
 */
public final class TickTimes {
    private static final double CLASS_WIDTH = Math.log(1.01);

    private final int[] laterHalf = new int[classOf(Long.MAX_VALUE) + 1];
    private short[] classes = new short[256];
    private int count;

    public void add(long nanos) {
        if (count == classes.length) {
            classes = Arrays.copyOf(classes, (int) Math.min(2L * count, Integer.MAX_VALUE - 8));
        }
        classes[count] = (short) classOf(nanos);
        laterHalf[classes[count]]++;
        count++;
        if (count % 2 == 0) {
            laterHalf[classes[count / 2 - 1]]--;
        }
    }

    /** Returns 0 before the first tick. */
    public double medianMillis() {
        int toPass = (count - count / 2) / 2;
        for (int timeClass = 0; timeClass < laterHalf.length; timeClass++) {
            toPass -= laterHalf[timeClass];
            if (toPass < 0) {
                return Math.rint(Math.exp(timeClass * CLASS_WIDTH) / 100) / 1e4;
            }
        }
        return 0;
    }

    private static int classOf(long nanos) {
        return (int) Math.round(Math.log((double) Math.max(1, nanos)) / CLASS_WIDTH);
    }
}
