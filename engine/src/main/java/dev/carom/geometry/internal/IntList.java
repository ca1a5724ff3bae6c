package dev.carom.geometry.internal;

import java.util.Arrays;

/** A reusable list of ints, such as the pieces or bodies that a query found. */
public final class IntList {
    private int[] pieces = new int[32];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return pieces[index];
    }

    public void clear() {
        size = 0;
    }

    public void add(int piece) {
        if (size == pieces.length) {
            pieces = Arrays.copyOf(pieces, 2 * size);
        }
        pieces[size++] = piece;
    }

    /** Puts the list in ascending order, which does not depend on when a tree was last built. */
    public void sort() {
        Arrays.sort(pieces, 0, size);
    }
}
