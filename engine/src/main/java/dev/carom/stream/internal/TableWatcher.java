package dev.carom.stream.internal;

import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Columns;
import dev.carom.ecs.internal.Table;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Finds the entities whose component of one type came, changed or went, by comparing its columns with a copy. */
final class TableWatcher {
    private final Table<?> table;
    private final List<FieldDescription> fields;
    private final Object[] copies;
    private int[] entities = {};
    private int size;
    private long writes = -1;

    TableWatcher(Table<?> table) {
        this.table = table;
        fields = table.type().description().fields();
        copies = new Object[fields.size()];
    }

    void markChanged(BitSet changed) {
        if (table.writes() == writes) {
            return;
        }
        writes = table.writes();
        int shared = Math.min(size, table.size());
        entities = Capacity.fit(entities, table.size());
        for (int row = 0; row < Math.max(size, table.size()); row++) {
            if (row >= shared || entities[row] != table.entityIndexAt(row)) {
                if (row < size) {
                    changed.set(entities[row]);
                }
                if (row < table.size()) {
                    entities[row] = table.entityIndexAt(row);
                    changed.set(entities[row]);
                }
            }
        }
        size = table.size();
        for (int field = 0; field < copies.length; field++) {
            compare(field, shared, changed);
        }
    }

    private void compare(int field, int rows, BitSet changed) {
        FieldKind kind = fields.get(field).kind();
        int width = Columns.width(kind);
        Object column = switch (kind) {
            case NUMBER, VECTOR, ROTATION -> table.columns().doubles(field);
            case BOOLEAN, INT, BITS, LONG, ENTITY, CHOICE -> table.columns().ints(field);
            case TEXT, RECORD, LIST -> table.columns().references(field);
        };
        for (int row = 0; row < rows; row++) {
            int offset = mismatch(column, copies[field], row * width, rows * width);
            if (offset < 0) {
                break;
            }
            row += offset / width;
            changed.set(entities[row]);
        }
        if (copies[field] == null || Array.getLength(copies[field]) < size * width) {
            copies[field] = Array.newInstance(column.getClass().getComponentType(), Array.getLength(column));
        }
        System.arraycopy(column, 0, copies[field], 0, size * width);
    }

    private static int mismatch(Object column, Object copy, int from, int to) {
        if (column instanceof double[] numbers) {
            return Arrays.mismatch(numbers, from, to, (double[]) copy, from, to);
        }
        return column instanceof int[] numbers
                ? Arrays.mismatch(numbers, from, to, (int[]) copy, from, to)
                : Arrays.mismatch((Object[]) column, from, to, (Object[]) copy, from, to);
    }
}
