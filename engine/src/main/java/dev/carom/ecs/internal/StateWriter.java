package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;

/** Takes state as a row of chunks. One walk over the state thus serves both the hash and snapshots. */
public interface StateWriter {
    void number(long value);

    void ints(int[] values, int count);

    void floats(float[] values, int count);

    void doubles(double[] values, int count);

    void type(ComponentType<?> type);

    void record(Record value);

    /** Takes the immutable values of one reference column. */
    void references(ComponentType<?> type, int field, Object[] values, int count);
}
