package dev.carom.geometry.internal;

import java.util.Arrays;

/** A reusable list of ints, such as the pieces or bodies that a query found. */
public final class IntList {
    private int[] values = new int[32];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void clear() {
        size = 0;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public int removeLast() {
        return values[--size];
    }

    /** Puts the list in ascending order, which does not depend on when a tree was last built. */
    public void sort() {
        Arrays.sort(values, 0, size);
    }
}
