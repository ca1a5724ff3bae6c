package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.ecs.Description;
import dev.carom.ecs.Entity;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Components that are held as plain values, seen as columns. */
final class ValueColumns implements ComponentColumns {
    private final Description description;
    private final List<Integer> entities = new ArrayList<>();
    private final List<ComponentValues> rows = new ArrayList<>();

    ValueColumns(Description description) {
        this.description = description;
    }

    /** Adds a row. Entities must come in the order of their indices. */
    void add(int entityIndex, ComponentValues row) {
        entities.add(entityIndex);
        rows.add(row);
    }

    @Override
    public Description description() {
        return description;
    }

    @Override
    public int size() {
        return rows.size();
    }

    @Override
    public int rowOf(int entityIndex) {
        return Math.max(-1, Collections.binarySearch(entities, entityIndex));
    }

    @Override
    public int entityIndexAt(int row) {
        return entities.get(row);
    }

    @Override
    public double[] doubles(String field) {
        DoubleStream.Builder column = DoubleStream.builder();
        for (Object value : objects(field)) {
            if (value instanceof Vec3 vector) {
                column.add(vector.x()).add(vector.y()).add(vector.z());
            } else if (value instanceof Quat turn) {
                column.add(turn.x()).add(turn.y()).add(turn.z()).add(turn.w());
            } else {
                column.add((Double) value);
            }
        }
        return column.build().toArray();
    }

    @Override
    public int[] ints(String field) {
        List<String> choices =
                description.fields().get(description.indexOf(field)).choices();
        IntStream.Builder column = IntStream.builder();
        for (Object value : objects(field)) {
            if (value instanceof Boolean flag) {
                column.add(flag ? 1 : 0);
            } else if (value instanceof String choice) {
                column.add(choices.indexOf(choice));
            } else if (value instanceof Entity entity) {
                column.add(entity.index()).add(entity.version());
            } else if (value instanceof Long wide) {
                column.add((int) (wide >>> 32)).add(wide.intValue());
            } else {
                column.add((Integer) value);
            }
        }
        return column.build().toArray();
    }

    @Override
    public Object[] objects(String field) {
        int place = description.indexOf(field);
        return rows.stream().map(row -> row.values().get(place)).toArray();
    }

    @Override
    public ComponentValues get(int row) {
        return rows.get(row);
    }
}
