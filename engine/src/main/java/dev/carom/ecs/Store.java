package dev.carom.ecs;

/**
 * The hot path to one component type. Resolve a column once, then loop over rows: nothing is allocated. Rows are dense,
 * and keep their meaning until an entity gains or loses this component.
 */
public interface Store<T extends Record> {
    ComponentType<T> type();

    /** Returns the number of rows. */
    int size();

    /** Returns the row of the entity with this index, or -1 if it lacks the component. */
    int rowOf(int entityIndex);

    /** Returns the index of the entity in a row. */
    int entityIndexAt(int row);

    /** Returns a row as a record, which allocates. */
    T get(int row);

    /** Returns the column of a number, vector or rotation field. */
    DoubleColumn doubles(String field);

    /** Returns the column of an int, boolean (0 or 1) or enum (its ordinal) field. */
    IntColumn ints(String field);

    /** A field made of doubles. The axis is 0 for a number, 0 to 2 for a vector and 0 to 3 for a rotation. */
    interface DoubleColumn {
        double get(int row, int axis);

        void set(int row, int axis, double value);
    }

    /** A field held in one int. */
    interface IntColumn {
        int get(int row);

        void set(int row, int value);
    }
}
