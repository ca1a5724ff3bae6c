package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.ecs.Description;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The components of one description, as a sparse set of flat columns. It needs no class, so it holds a game's own too. */
final class ValueColumns implements ComponentColumns {
    private final Description description;
    private final double[][] doubles;
    private final int[][] ints;
    private final Object[][] objects;
    /** By entity index: its row plus 1. */
    private int[] rows = {};

    private int[] entities = {};
    private int size;
    private long revision;

    ValueColumns(Description description) {
        this.description = description;
        doubles = new double[description.fields().size()][0];
        ints = new int[doubles.length][0];
        objects = new Object[doubles.length][0];
    }

    /** Adds or replaces an entity's component. */
    void put(int entity, ComponentValues component) {
        if (rowOf(entity) < 0) {
            rows = Capacity.fit(rows, entity + 1);
            entities = Capacity.fit(entities, size + 1);
            entities[size] = entity;
            rows[entity] = ++size;
        }
        for (int field = 0; field < doubles.length; field++) {
            put(field, rowOf(entity), component.values().get(field));
        }
        revision++;
    }

    private void put(int field, int row, Object value) {
        FieldDescription described = description.fields().get(field);
        switch (described.kind()) {
            case NUMBER -> fitted(field, 1)[row] = (Double) value;
            case VECTOR -> Packed.putVector(fitted(field, 3), 3 * row, (Vec3) value);
            case ROTATION -> Packed.putRotation(fitted(field, 4), 4 * row, (Quat) value);
            default -> {
                if (objects[field].length < size) {
                    objects[field] = Arrays.copyOf(objects[field], Capacity.atLeast(size));
                }
                objects[field][row] = value;
                int[] parts = asInts(described, value);
                ints[field] = Capacity.fit(ints[field], parts.length * size);
                System.arraycopy(parts, 0, ints[field], parts.length * row, parts.length);
            }
        }
    }

    private double[] fitted(int field, int width) {
        doubles[field] = Capacity.fit(doubles[field], width * size);
        return doubles[field];
    }

    private static int[] asInts(FieldDescription field, Object value) {
        return switch (field.kind()) {
            case BOOLEAN -> new int[] {(Boolean) value ? 1 : 0};
            case INT, BITS -> new int[] {(Integer) value};
            case CHOICE -> new int[] {field.choices().indexOf(value)};
            case ENTITY -> new int[] {((Entity) value).index(), ((Entity) value).version()};
            case LONG -> new int[] {(int) ((Long) value >>> 32), ((Long) value).intValue()};
            default -> new int[0];
        };
    }

    /** Removes an entity's component, if it has one. The last row takes its place. */
    void remove(int entity) {
        int row = rowOf(entity);
        if (row >= 0) {
            ComponentValues last = get(size - 1);
            entities[row] = entities[size - 1];
            rows[entities[row]] = row + 1;
            put(entities[row], last);
            rows[entity] = 0;
            size--;
        }
    }

    double[] column(int field) {
        return doubles[field];
    }

    /** Returns a field's column for the caller to change. It is valid until the next {@link #put}. */
    double[] edit(int field) {
        revision++;
        return doubles[field];
    }

    @Override
    public long revision() {
        return revision;
    }

    @Override
    public Description description() {
        return description;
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
        return entities[row];
    }

    @Override
    public double[] doubles(String field) {
        return doubles[description.indexOf(field)];
    }

    @Override
    public int[] ints(String field) {
        return ints[description.indexOf(field)];
    }

    @Override
    public Object[] objects(String field) {
        return objects[description.indexOf(field)];
    }

    @Override
    public ComponentValues get(int row) {
        return new ComponentValues(
                description,
                IntStream.range(0, doubles.length)
                        .mapToObj(
                                field -> switch (description.fields().get(field).kind()) {
                                    case NUMBER -> doubles[field][row];
                                    case VECTOR -> Packed.vector(doubles[field], 3 * row);
                                    case ROTATION -> Packed.rotation(doubles[field], 4 * row);
                                    default -> objects[field][row];
                                })
                        .toList());
    }
}
