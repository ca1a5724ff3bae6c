package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.history.TickSeries;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.ecs.internal.Capacity;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;

/** The index of one run in a recording: each tick's position in the file, hash and metrics. */
final class RecordedRun {
    /** The position of the run's start chunk. */
    final long startPosition;

    final long firstTick;
    final TickSeries metrics = new TickSeries(Metric.COUNT);
    private final BitSet keys = new BitSet();
    private long[] positions = {};
    private long[] hashes = {};
    private int ticks;

    RecordedRun(long startPosition, long firstTick) {
        this.startPosition = startPosition;
        this.firstTick = firstTick;
    }

    /** Tells whether a tick can come next: after the last, or as a key tick in place of any but the first. */
    boolean accepts(long tick, boolean isKey) {
        return tick == lastTick() + 1 || (isKey && tick > firstTick && tick <= lastTick());
    }

    /** Makes a tick the last. Its head is read from the hash on. */
    void put(long tick, boolean isKey, ByteBuffer head, long position) {
        int place = place(tick);
        ticks = place + 1;
        positions = Capacity.fit(positions, ticks);
        hashes = Capacity.fit(hashes, ticks);
        positions[place] = position;
        hashes[place] = head.getLong();
        keys.set(place, isKey);
        float[] numbers = new float[Math.min(Metric.COUNT, head.remaining() / Float.BYTES)];
        head.asFloatBuffer().get(numbers);
        metrics.set(tick, numbers);
    }

    void truncate(long tick) {
        if (tick >= firstTick && tick < lastTick()) {
            ticks = place(tick) + 1;
        }
    }

    private int place(long tick) {
        return (int) (tick - firstTick);
    }

    long lastTick() {
        return firstTick + ticks - 1;
    }

    long hash(long tick) {
        return hashes[place(tick)];
    }

    long position(long tick) {
        return positions[place(tick)];
    }

    /** Returns the latest key tick that is not after this one. */
    long keyTickFor(long tick) {
        return firstTick + keys.previousSetBit(place(tick));
    }

    /** Returns the last tick that lies before a position in the file, or the one before the first. */
    long lastTickBefore(long position) {
        int place = Arrays.binarySearch(positions, 0, ticks, position);
        return firstTick + (place < 0 ? -place - 1 : place) - 1;
    }
}
