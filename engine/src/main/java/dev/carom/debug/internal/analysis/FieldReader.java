package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.internal.Packed;
import java.util.function.IntToDoubleFunction;

/** Reads one number from each row of a component's columns. */
final class FieldReader {
    private FieldReader() {}

    /**
     * Returns the number by row.
     *
     * @param axis 0 to 2 for one part of a vector, or -1 for its length
     * @throws IllegalArgumentException if there is no such field, or it holds no number
     */
    static IntToDoubleFunction of(ComponentColumns columns, String field, int axis) {
        FieldKind kind = columns.description()
                .fields()
                .get(columns.description().indexOf(field))
                .kind();
        String path = columns.description().name() + "." + field;
        if (axis >= 0 && kind != FieldKind.VECTOR) {
            throw new IllegalArgumentException(path + " is no vector");
        }
        return switch (kind) {
            case NUMBER, VECTOR -> {
                double[] numbers = columns.doubles(field);
                yield row -> kind == FieldKind.NUMBER
                        ? numbers[row]
                        : axis < 0 ? Packed.vector(numbers, 3 * row).length() : numbers[3 * row + axis];
            }
            case BOOLEAN, INT -> {
                int[] numbers = columns.ints(field);
                yield row -> numbers[row];
            }
            case LONG -> row -> ((Long) columns.get(row).value(field)).doubleValue();
            default -> throw new IllegalArgumentException(path + " holds no number");
        };
    }
}
