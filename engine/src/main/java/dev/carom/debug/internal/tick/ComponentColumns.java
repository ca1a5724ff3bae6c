package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.ecs.Description;

/** Every component of one type, as described columns. Arrays may be longer than the rows need, and are only read. */
public interface ComponentColumns {
    Description description();

    int size();

    /** Returns a number that changes whenever the rows do, or -1 if that is not tracked. */
    default long revision() {
        return -1;
    }

    /** Returns the row of the entity with this index, or -1. */
    int rowOf(int entityIndex);

    int entityIndexAt(int row);

    /** Returns the column of a number, vector or rotation field. */
    double[] doubles(String field);

    /** Returns the column of an int, bits or boolean field. */
    int[] ints(String field);

    /** Returns the column of a text field; in a {@link SourceTick} also that of a record or list field. */
    Object[] objects(String field);

    ComponentValues get(int row);
}
