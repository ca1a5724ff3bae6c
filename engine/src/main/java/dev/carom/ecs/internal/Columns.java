package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldKind;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.Arrays;
import java.util.List;

/**
 * The rows of one record type, as an array for each field. A vector takes three numbers a row, a rotation four, and an
 * entity or a long two.
 */
public final class Columns<T extends Record> {
    private final ComponentType<T> type;
    private final RecordLayout layout;
    private final FieldLayout[] fields;
    private final int[] widths;
    private final Object[] arrays;
    private int capacity;

    Columns(ComponentType<T> type) {
        this.type = type;
        layout = RecordLayout.of(type.recordClass());
        fields = layout.fields().toArray(FieldLayout[]::new);
        widths = Arrays.stream(fields).mapToInt(field -> width(field.kind())).toArray();
        arrays = Arrays.stream(fields).map(field -> allocate(field.kind(), 0)).toArray();
    }

    public static int width(FieldKind kind) {
        return switch (kind) {
            case LONG, ENTITY -> 2;
            case VECTOR -> 3;
            case ROTATION -> 4;
            default -> 1;
        };
    }

    private static Object allocate(FieldKind kind, int rows) {
        int length = Math.multiplyExact(rows, width(kind));
        return switch (kind) {
            case NUMBER, VECTOR, ROTATION -> new double[length];
            case BOOLEAN, INT, BITS, LONG, ENTITY, CHOICE -> new int[length];
            case TEXT, RECORD, LIST -> new Object[length];
        };
    }

    /** Returns a field's array, which stays valid until the number of rows grows. */
    public double[] doubles(int field) {
        return (double[]) arrays[field];
    }

    public int[] ints(int field) {
        return (int[]) arrays[field];
    }

    public Object[] references(int field) {
        return (Object[]) arrays[field];
    }

    void reserve(int rows) {
        if (rows <= capacity) {
            return;
        }
        int grown = Capacity.atLeast(rows);
        for (int field = 0; field < fields.length; field++) {
            Object larger = allocate(fields[field].kind(), grown);
            System.arraycopy(arrays[field], 0, larger, 0, capacity * widths[field]);
            arrays[field] = larger;
        }
        capacity = grown;
    }

    void copy(int fromRow, Columns<T> target, int toRow, int rows) {
        for (int field = 0; field < fields.length; field++) {
            int width = widths[field];
            System.arraycopy(arrays[field], fromRow * width, target.arrays[field], toRow * width, rows * width);
        }
    }

    /** Takes a record apart. It is a step of its own so that a refused value changes nothing. */
    Object[] split(T value) {
        Object[] parts = new Object[fields.length];
        for (int field = 0; field < parts.length; field++) {
            Object part = layout.read(value, field);
            parts[field] = part instanceof List<?> list ? List.copyOf(list) : part;
        }
        return parts;
    }

    void write(int row, Object[] parts) {
        for (int field = 0; field < fields.length; field++) {
            write(field, row * widths[field], parts[field]);
        }
    }

    private void write(int field, int at, Object value) {
        switch (fields[field].kind()) {
            case BOOLEAN -> ints(field)[at] = (Boolean) value ? 1 : 0;
            case INT, BITS -> ints(field)[at] = (Integer) value;
            case CHOICE -> ints(field)[at] = fields[field].ordinal(value);
            case LONG -> writePair(field, at, (int) ((Long) value >> 32), ((Long) value).intValue());
            case ENTITY -> writePair(field, at, ((Entity) value).index(), ((Entity) value).version());
            case NUMBER -> doubles(field)[at] = ((Number) value).doubleValue();
            case VECTOR -> Packed.putVector(doubles(field), at, (Vec3) value);
            case ROTATION -> Packed.putRotation(doubles(field), at, (Quat) value);
            case TEXT, RECORD, LIST -> references(field)[at] = value;
        }
    }

    private void writePair(int field, int at, int first, int second) {
        ints(field)[at] = first;
        ints(field)[at + 1] = second;
    }

    T read(int row) {
        Object[] parts = new Object[fields.length];
        for (int field = 0; field < parts.length; field++) {
            parts[field] = read(field, row * widths[field]);
        }
        return type.recordClass().cast(layout.construct(parts));
    }

    private Object read(int field, int at) {
        return switch (fields[field].kind()) {
            case BOOLEAN -> ints(field)[at] != 0;
            case INT, BITS -> ints(field)[at];
            case CHOICE -> fields[field].constant(ints(field)[at]);
            case LONG -> (long) ints(field)[at] << 32 | Integer.toUnsignedLong(ints(field)[at + 1]);
            case ENTITY -> new Entity(ints(field)[at], ints(field)[at + 1]);
            case NUMBER -> fields[field].fromPlain(doubles(field)[at]);
            case VECTOR -> Packed.vector(doubles(field), at);
            case ROTATION -> Packed.rotation(doubles(field), at);
            case TEXT, RECORD, LIST -> references(field)[at];
        };
    }

    void save(StateWriter out, int rows) {
        for (int field = 0; field < fields.length; field++) {
            if (arrays[field] instanceof double[] numbers) {
                out.doubles(numbers, rows * widths[field]);
            } else if (arrays[field] instanceof int[] numbers) {
                out.ints(numbers, rows * widths[field]);
            } else {
                out.references(type, field, references(field), rows);
            }
        }
    }

    void load(StateReader in, int rows) {
        reserve(rows);
        for (int field = 0; field < fields.length; field++) {
            in.into(arrays[field], rows * widths[field]);
        }
    }
}
