package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.ecs.Description;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.internal.Packed;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The components of one type in one recorded tick. Columns are converted when they are first asked for. */
final class RecordedColumns implements ComponentColumns {
    private final Description description;
    private final ColumnReader columns;
    private final ValuePoolReader values;
    private final int[] entities;
    private final int[] rows;
    private final Map<String, double[]> doubles = new HashMap<>();
    private final Map<String, int[]> ints = new HashMap<>();
    private final Map<String, long[]> fields = new HashMap<>();

    RecordedColumns(Description description, ColumnReader columns, ValuePoolReader values, int entityCapacity) {
        this.description = description;
        this.columns = columns;
        this.values = values;
        entities = columns.ints(rowsColumn(description));
        rows = new int[entityCapacity];
        for (int row = 0; row < entities.length; row++) {
            rows[entities[row]] = row + 1;
        }
        for (FieldDescription field : description.fields()) {
            long[] column = columns.longs(fieldColumn(description, field.name()));
            if (column.length != (long) entities.length * width(field.kind())) {
                throw new IllegalArgumentException(description.name() + "." + field.name() + " has the wrong length");
            }
            fields.put(field.name(), column);
        }
    }

    /** Component columns start with a slash, which keeps a game's names apart from the format's own. */
    static String rowsColumn(Description description) {
        return "/" + description.name();
    }

    static String fieldColumn(Description description, String field) {
        return rowsColumn(description) + "." + field;
    }

    /** Returns how many numbers a field takes in each row. */
    static int width(FieldKind kind) {
        return switch (kind) {
            case LONG, ENTITY -> 2;
            case VECTOR -> 3;
            case ROTATION -> 4;
            default -> 1;
        };
    }

    @Override
    public Description description() {
        return description;
    }

    @Override
    public int size() {
        return entities.length;
    }

    @Override
    public int rowOf(int entityIndex) {
        return entityIndex < rows.length ? rows[entityIndex] - 1 : -1;
    }

    @Override
    public int entityIndexAt(int row) {
        return entities[row];
    }

    @Override
    public double[] doubles(String field) {
        return doubles.computeIfAbsent(
                field,
                unused -> description.fields().stream()
                                .anyMatch(each -> each.name().equals(field) && each.kind() == FieldKind.ROTATION)
                        ? columns.units(fieldColumn(description, field), 4)
                        : columns.doubles(fieldColumn(description, field)));
    }

    @Override
    public int[] ints(String field) {
        return ints.computeIfAbsent(field, unused -> columns.ints(fieldColumn(description, field)));
    }

    @Override
    public Object[] objects(String field) {
        return Arrays.stream(column(field)).mapToObj(values::text).toArray();
    }

    private long[] column(String field) {
        return fields.getOrDefault(field, new long[0]);
    }

    @Override
    public ComponentValues get(int row) {
        return new ComponentValues(
                description,
                description.fields().stream().map(field -> plain(field, row)).toList());
    }

    private Object plain(FieldDescription field, int row) {
        long[] bits = column(field.name());
        int at = row * width(field.kind());
        return switch (field.kind()) {
            case BOOLEAN -> bits[at] != 0;
            case INT, BITS -> (int) bits[at];
            case CHOICE -> field.choices().get((int) bits[at]);
            case LONG -> bits[at] << 32 | bits[at + 1];
            case ENTITY -> new Entity((int) bits[at], (int) bits[at + 1]);
            case NUMBER -> Double.longBitsToDouble(bits[at]);
            case VECTOR -> Packed.vector(doubles(field.name()), at);
            case ROTATION -> Packed.rotation(doubles(field.name()), at);
            case TEXT, RECORD, LIST -> values.plain(bits[at], field);
        };
    }
}
