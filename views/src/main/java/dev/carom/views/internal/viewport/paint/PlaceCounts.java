package dev.carom.views.internal.viewport.paint;

import java.util.Arrays;

/** A count for each of a limited number of places in grids, without allocating. Places are told apart by a hash of 64 bits. */
final class PlaceCounts {
    private final long[] keys;
    private final int[] counts;

    PlaceCounts(int capacity) {
        keys = new long[4 * Integer.highestOneBit(capacity)];
        counts = new int[keys.length];
    }

    static long key(long x, long y, long z, double size) {
        return mix(mix(mix(mix(Double.doubleToRawLongBits(size)) + x) + y) + z) | 1;
    }

    private static long mix(long value) {
        return Long.rotateLeft(value * 0x9E3779B97F4A7C15L, 29);
    }

    void clear() {
        Arrays.fill(keys, 0);
    }

    /** Adds to a place's count, and tells whether the place is new. */
    boolean add(long key, int count) {
        int slot = slotOf(key);
        boolean isNew = keys[slot] == 0;
        keys[slot] = key;
        counts[slot] = isNew ? count : counts[slot] + count;
        return isNew;
    }

    /** Returns a place's count, or 0. */
    int of(long key) {
        int slot = slotOf(key);
        return keys[slot] == 0 ? 0 : counts[slot];
    }

    private int slotOf(long key) {
        int slot = (int) (key >>> 1) & (keys.length - 1);
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
