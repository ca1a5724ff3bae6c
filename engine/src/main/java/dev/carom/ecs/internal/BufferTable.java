package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.DynamicBuffer;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Role;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every buffer of one element type. Each entity owns one run of rows in shared columns. */
public final class BufferTable<T extends Record> {
    /** Stands in for the buffers that nobody has written since the last reset, so that they need no rows. */
    public interface Source<T> {
        int size(int entityIndex);

        T get(int entityIndex, int position);
    }

    /** By entity index: first row, length, and the generation in which they were set. */
    private static final int RUN = 3;

    private final Storage storage;
    private final ComponentType<T> type;
    private Columns<T> columns;
    private int[] runs = {};
    private @Nullable Source<T> source;
    private int generation = 1;
    private int end;
    private long writes;
    private int compactAt = 64;

    BufferTable(Storage storage, ComponentType<T> type) {
        this.storage = storage;
        this.type = type;
        columns = new Columns<>(type);
    }

    public ComponentType<T> type() {
        return type;
    }

    /** Counts the changes made through buffers and by deaths. */
    public long writes() {
        return writes;
    }

    private boolean hasRun(int entityIndex) {
        int at = entityIndex * RUN;
        return at + RUN <= runs.length && runs[at + 2] == generation;
    }

    /** Returns what stands in for an entity's buffer, if anything does. */
    public @Nullable Source<T> sourceOf(int entityIndex) {
        return hasRun(entityIndex) ? null : source;
    }

    public int size(int entityIndex) {
        Source<T> standIn = sourceOf(entityIndex);
        return standIn != null ? standIn.size(entityIndex) : runLength(entityIndex);
    }

    private int runLength(int entityIndex) {
        return hasRun(entityIndex) ? runs[entityIndex * RUN + 1] : 0;
    }

    public T get(int entityIndex, int position) {
        Source<T> standIn = sourceOf(entityIndex);
        return standIn != null ? standIn.get(entityIndex, position) : columns.read(firstRow(entityIndex) + position);
    }

    /** Returns the row of an entity's first element. It has a meaning only if the entity has one. */
    private int firstRow(int entityIndex) {
        return runs[entityIndex * RUN];
    }

    /** Empties every buffer at once, or hands them all to a source. */
    public void reset(@Nullable Source<T> newSource) {
        generation++;
        end = 0;
        source = newSource;
    }

    private void assign(int entityIndex, int firstRow, int length) {
        runs = Capacity.fit(runs, (entityIndex + 1) * RUN);
        runs[entityIndex * RUN] = firstRow;
        runs[entityIndex * RUN + 1] = length;
        runs[entityIndex * RUN + 2] = generation;
    }

    void clear(int entityIndex) {
        if (size(entityIndex) > 0) {
            writes++;
            assign(entityIndex, 0, 0);
        }
    }

    private void add(int entityIndex, T element) {
        Object[] parts = columns.split(element);
        writes++;
        if (end > compactAt + storage.entityCapacity()) {
            compact();
        }
        Source<T> standIn = sourceOf(entityIndex);
        if (standIn != null) {
            assign(entityIndex, 0, 0);
            for (int position = 0; position < standIn.size(entityIndex); position++) {
                add(entityIndex, standIn.get(entityIndex, position));
            }
        }
        int length = runLength(entityIndex);
        int first = length == 0 ? end : firstRow(entityIndex);
        if (first + length != end) {
            columns.reserve(end + length);
            columns.copy(first, columns, end, length);
            first = end;
        }
        end = first + length + 1;
        columns.reserve(end);
        columns.write(end - 1, parts);
        assign(entityIndex, first, length + 1);
    }

    /** Drops abandoned rows and puts the runs in entity order, which also makes equal buffers save equal bytes. */
    private void compact() {
        Columns<T> packed = new Columns<>(type);
        end = 0;
        for (int entity = 0; entity < runs.length / RUN; entity++) {
            int length = runLength(entity);
            if (length > 0) {
                packed.reserve(end + length);
                columns.copy(firstRow(entity), packed, end, length);
                assign(entity, end, length);
                end += length;
            }
        }
        columns = packed;
        compactAt = 2 * end + 64;
    }

    /** Tells whether there is anything that a snapshot must hold. */
    boolean hasState() {
        if (type.description().role() == Role.DERIVED) {
            return false;
        }
        compact();
        return end > 0;
    }

    /** Saves a table for which {@link #hasState} has just held. */
    void save(StateWriter out) {
        int[] lengths =
                IntStream.range(0, storage.entityCapacity()).map(this::size).toArray();
        out.ints(lengths, lengths.length);
        columns.save(out, end);
    }

    void load(StateReader in) {
        int[] lengths = in.ints();
        end = Arrays.stream(lengths).sum();
        int first = 0;
        for (int entity = 0; entity < lengths.length; entity++) {
            assign(entity, first, lengths[entity]);
            first += lengths[entity];
        }
        columns.load(in, end);
    }

    public DynamicBuffer<T> view(Entity entity) {
        return new DynamicBuffer<>() {
            @Override
            public int size() {
                return storage.isAlive(entity) ? BufferTable.this.size(entity.index()) : 0;
            }

            @Override
            public T get(int index) {
                Objects.checkIndex(index, size());
                return BufferTable.this.get(entity.index(), index);
            }

            @Override
            public void add(T element) {
                storage.requireAlive(entity);
                BufferTable.this.add(entity.index(), element);
                storage.journal().bufferWritten(BufferTable.this, entity.index());
            }

            @Override
            public void clear() {
                if (!isEmpty()) {
                    BufferTable.this.clear(entity.index());
                    storage.journal().bufferWritten(BufferTable.this, entity.index());
                }
            }
        };
    }
}
