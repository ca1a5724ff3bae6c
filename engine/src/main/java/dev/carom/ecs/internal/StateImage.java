package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A copy of some state. Arrays are copied; immutable values, such as meshes and names, are shared. */
public final class StateImage implements StateWriter {
    /** A reference column, with the field that says how to write its values. */
    static final class References {
        final ComponentType<?> type;
        final int field;
        final Object[] values;

        References(ComponentType<?> type, int field, Object[] values) {
            this.type = type;
            this.field = field;
            this.values = values;
        }
    }

    private static final int CHUNK_OVERHEAD = 32;

    private final List<Object> chunks = new ArrayList<>();
    private long byteSize;

    public StateReader reader() {
        return new StateReader(chunks);
    }

    /** Returns about how much memory the image holds on its own. */
    public long byteSize() {
        return byteSize;
    }

    List<Object> chunks() {
        return chunks;
    }

    private void add(Object chunk, long bytes) {
        chunks.add(chunk);
        byteSize += bytes + CHUNK_OVERHEAD;
    }

    @Override
    public void number(long value) {
        add(value, 0);
    }

    @Override
    public void ints(int[] values, int count) {
        add(Arrays.copyOf(values, count), (long) count * Integer.BYTES);
    }

    @Override
    public void floats(float[] values, int count) {
        add(Arrays.copyOf(values, count), (long) count * Float.BYTES);
    }

    @Override
    public void doubles(double[] values, int count) {
        add(Arrays.copyOf(values, count), (long) count * Double.BYTES);
    }

    @Override
    public void type(ComponentType<?> type) {
        add(type, 0);
    }

    @Override
    public void record(Record value) {
        add(value, 0);
    }

    @Override
    public void references(ComponentType<?> type, int field, Object[] values, int count) {
        add(new References(type, field, Arrays.copyOf(values, count)), (long) count * Integer.BYTES);
    }
}
