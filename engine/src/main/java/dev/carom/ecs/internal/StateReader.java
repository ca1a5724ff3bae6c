package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;
import java.util.Iterator;
import java.util.List;

/** Gives back the chunks of a {@link StateImage} in order. Arrays are fresh copies, unless they are borrowed. */
public final class StateReader {
    private final Iterator<Object> chunks;

    StateReader(List<Object> chunks) {
        this.chunks = chunks.iterator();
    }

    public long number() {
        return next(Long.class);
    }

    public int[] ints() {
        return next(int[].class).clone();
    }

    public float[] floats() {
        return next(float[].class).clone();
    }

    public double[] doubles() {
        return next(double[].class).clone();
    }

    /** Returns the next array itself, which must not be changed. */
    public <T> T borrow(Class<T> kind) {
        return next(kind);
    }

    ComponentType<?> type() {
        return next(ComponentType.class);
    }

    Record record() {
        return next(Record.class);
    }

    /** Copies the next array to the start of a column. */
    void into(Object column, int count) {
        Object source = column instanceof Object[] ? next(StateImage.References.class).values : next(column.getClass());
        System.arraycopy(source, 0, column, 0, count);
    }

    private <T> T next(Class<T> kind) {
        Object chunk = chunks.hasNext() ? chunks.next() : null;
        if (chunk == null || !kind.isInstance(chunk)) {
            throw new IllegalArgumentException("The snapshot is damaged, or from another version of Carom");
        }
        return kind.cast(chunk);
    }
}
