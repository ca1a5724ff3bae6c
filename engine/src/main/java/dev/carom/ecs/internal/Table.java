package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.Store;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Every component of one type: a sparse set of entities over dense columns. */
public final class Table<T extends Record> implements Store<T> {
    private final Storage storage;
    private final ComponentType<T> type;
    private final Columns<T> columns;
    private int[] entities = {};

    /** By entity index: its row plus one, so that a fresh zero means absent. */
    private int[] rows = {};

    private int size;
    private long writes;
    private ChangeSet watcher = new ChangeSet();

    Table(Storage storage, ComponentType<T> type) {
        this.storage = storage;
        this.type = type;
        columns = new Columns<>(type);
    }

    /** Returns the raw arrays. A write to them is seen by neither the watcher nor the journal. */
    public Columns<T> columns() {
        return columns;
    }

    /** Counts the changes made through the API, so that a reader can tell whether its copy is stale. */
    public long writes() {
        return writes;
    }

    /** Reports every later change to this set. A table has one watcher. */
    public void watch(ChangeSet changes) {
        watcher = changes;
    }

    @Override
    public ComponentType<T> type() {
        return type;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int rowOf(int entityIndex) {
        return entityIndex < rows.length ? rows[entityIndex] - 1 : -1;
    }

    @Override
    public int entityIndexAt(int row) {
        return entities[Objects.checkIndex(row, size)];
    }

    @Override
    public T get(int row) {
        return columns.read(Objects.checkIndex(row, size));
    }

    public void set(int entityIndex, Record component) {
        Object[] parts = columns.split(type.recordClass().cast(component));
        int row = rowOf(entityIndex);
        if (row < 0) {
            storage.beforeStructuralChange();
            if (size == 0) {
                storage.beforeFirstRow(this);
            }
            row = size++;
            columns.reserve(size);
            entities = Capacity.fit(entities, size);
            rows = Capacity.fit(rows, entityIndex + 1);
            entities[row] = entityIndex;
            rows[entityIndex] = row + 1;
        }
        columns.write(row, parts);
        written(row);
    }

    /** Removes a component by moving the last row into its place. Returns whether it was there. */
    public boolean remove(int entityIndex) {
        int row = rowOf(entityIndex);
        if (row < 0) {
            return false;
        }
        storage.beforeStructuralChange();
        size--;
        columns.copy(size, columns, row, 1);
        entities[row] = entities[size];
        rows[entities[row]] = row + 1;
        rows[entityIndex] = 0;
        writes++;
        watcher.mark(entityIndex);
        return true;
    }

    private void written(int row) {
        writes++;
        watcher.mark(entities[row]);
        storage.journal().written(this, entities[row]);
    }

    @Override
    public DoubleColumn doubles(String name) {
        int field = field(name, "doubles", FieldKind.NUMBER, FieldKind.VECTOR, FieldKind.ROTATION);
        int width = Columns.width(type.description().fields().get(field).kind());
        return new DoubleColumn() {
            @Override
            public double get(int row, int axis) {
                return columns.doubles(field)[at(row, axis)];
            }

            @Override
            public void set(int row, int axis, double value) {
                columns.doubles(field)[at(row, axis)] = value;
                written(row);
            }

            private int at(int row, int axis) {
                return Objects.checkIndex(row, size) * width + Objects.checkIndex(axis, width);
            }
        };
    }

    @Override
    public IntColumn ints(String name) {
        int field = field(name, "one int", FieldKind.BOOLEAN, FieldKind.INT, FieldKind.BITS, FieldKind.CHOICE);
        return new IntColumn() {
            @Override
            public int get(int row) {
                return columns.ints(field)[Objects.checkIndex(row, size)];
            }

            @Override
            public void set(int row, int value) {
                columns.ints(field)[Objects.checkIndex(row, size)] = value;
                written(row);
            }
        };
    }

    private int field(String name, String wanted, FieldKind... kinds) {
        int field = type.description().indexOf(name);
        if (!List.of(kinds).contains(type.description().fields().get(field).kind())) {
            throw new IllegalArgumentException(type.name() + "." + name + " is not stored as " + wanted);
        }
        return field;
    }

    void save(StateWriter out) {
        out.ints(entities, size);
        columns.save(out, size);
    }

    void clear() {
        Arrays.fill(rows, 0);
        writes++;
        size = 0;
    }

    /** Fills a cleared table. */
    void load(StateReader in) {
        entities = in.ints();
        size = entities.length;
        rows = Capacity.fit(rows, storage.entityCapacity());
        for (int row = 0; row < size; row++) {
            rows[entities[row]] = row + 1;
        }
        columns.load(in, size);
    }
}
