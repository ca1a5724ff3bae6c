package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.ecs.Description;
import dev.carom.ecs.internal.Table;

/** A world's own table, seen as a {@link ComponentColumns}. It copies nothing. */
record LiveColumns(Table<?> table) implements ComponentColumns {
    @Override
    public Description description() {
        return table.type().description();
    }

    @Override
    public int size() {
        return table.size();
    }

    @Override
    public int rowOf(int entityIndex) {
        return table.rowOf(entityIndex);
    }

    @Override
    public int entityIndexAt(int row) {
        return table.entityIndexAt(row);
    }

    @Override
    public double[] doubles(String field) {
        return table.columns().doubles(description().indexOf(field));
    }

    @Override
    public int[] ints(String field) {
        return table.columns().ints(description().indexOf(field));
    }

    @Override
    public Object[] objects(String field) {
        return table.columns().references(description().indexOf(field));
    }

    @Override
    public ComponentValues get(int row) {
        return ComponentValues.of(table.get(row));
    }
}
