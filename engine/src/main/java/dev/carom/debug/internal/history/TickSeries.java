package dev.carom.debug.internal.history;

import dev.carom.ecs.internal.Capacity;
import java.util.Arrays;

/** A few numbers for each tick of a range. Those that were never set are NaN. */
public final class TickSeries {
    private final int width;
    private float[] values = {};
    private long first;
    private int ticks;

    public TickSeries(int width) {
        this.width = width;
    }

    public void set(long tick, float... numbers) {
        if (ticks == 0) {
            first = tick;
        }
        if (tick < first || tick >= first + ticks) {
            cover(Math.min(tick, first), Math.max(tick + 1, first + ticks));
        }
        System.arraycopy(numbers, 0, values, (int) (tick - first) * width, Math.min(width, numbers.length));
    }

    private void cover(long from, long to) {
        int shift = (int) (first - from) * width;
        int length = Math.toIntExact((to - from) * width);
        values = Capacity.fit(values, length);
        if (shift > 0) {
            System.arraycopy(values, 0, values, shift, ticks * width);
            Arrays.fill(values, 0, shift, Float.NaN);
        }
        Arrays.fill(values, shift + ticks * width, length, Float.NaN);
        first = from;
        ticks = (int) (to - from);
    }

    public float get(long tick, int column) {
        return tick < first || tick >= first + ticks ? Float.NaN : values[(int) (tick - first) * width + column];
    }

    /** Returns a copy of one column, from one tick to another, both included. */
    public float[] column(int column, long from, long to) {
        float[] copy = new float[(int) (to - from + 1)];
        for (int at = 0; at < copy.length; at++) {
            copy[at] = get(from + at, column);
        }
        return copy;
    }

    public void dropAfter(long tick) {
        ticks = (int) Math.max(0, Math.min(ticks, tick - first + 1));
    }

    public void dropBefore(long tick) {
        int dropped = (int) Math.max(0, Math.min(ticks, tick - first));
        if (dropped > 0) {
            ticks -= dropped;
            first += dropped;
            values = Arrays.copyOfRange(values, dropped * width, (dropped + ticks) * width);
        }
    }

    long byteSize() {
        return (long) values.length * Float.BYTES;
    }
}
