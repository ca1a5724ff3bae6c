package dev.carom.debug.internal.analysis;

/** One number for each tick from the first on. NaN marks a tick that has none. */
public final class Plot {
    private final long firstTick;
    private final float[] values;

    public Plot(long firstTick, float[] values) {
        this.firstTick = firstTick;
        this.values = values;
    }

    public long firstTick() {
        return firstTick;
    }

    public long lastTick() {
        return firstTick + values.length - 1;
    }

    public float at(long tick) {
        return tick < firstTick || tick > lastTick() ? Float.NaN : values[(int) (tick - firstTick)];
    }
}
