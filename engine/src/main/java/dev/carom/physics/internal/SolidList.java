package dev.carom.physics.internal;

import java.util.Arrays;

/** A reusable list of solids in the order of their codes, which does not depend on how they were found. */
final class SolidList {
    private Solid[] solids = new Solid[16];
    private int size;

    int size() {
        return size;
    }

    Solid get(int index) {
        return solids[index];
    }

    void clear() {
        size = 0;
    }

    /** Adds a solid in its place, unless it is there already. */
    void add(Solid solid) {
        int at = size;
        while (at > 0 && solids[at - 1].code > solid.code) {
            at--;
        }
        if (at > 0 && solids[at - 1].code == solid.code) {
            return;
        }
        if (size == solids.length) {
            solids = Arrays.copyOf(solids, 2 * size);
        }
        System.arraycopy(solids, at, solids, at + 1, size++ - at);
        solids[at] = solid;
    }
}
