package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;

/** Radix-sorts items by depth, quantized to 22 bits. */
public final class DepthOrder {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final int[] starts = new int[DIGITS + 1];

    /** A depth in the high half and its item in the low half. */
    private long[] entries = new long[256];

    private long[] spare = {};
    private int count;
    private float lowest;
    private float highest;

    public void clear() {
        count = 0;
        lowest = Float.POSITIVE_INFINITY;
        highest = Float.NEGATIVE_INFINITY;
    }

    public void add(int item, float depth) {
        if (count == entries.length) {
            entries = Arrays.copyOf(entries, count + count / 2);
        }
        entries[count++] = (long) Float.floatToRawIntBits(depth) << 32 | item;
        lowest = depth < lowest ? depth : lowest;
        highest = depth > highest ? depth : highest;
    }

    public int size() {
        return count;
    }

    /** After {@link #sort}, returns the item with this rank. Rank 0 has the least depth, and equals keep their order. */
    public int item(int rank) {
        return (int) entries[rank];
    }

    public void sort() {
        if (spare.length < entries.length) {
            spare = new long[entries.length];
        }
        double scale = (DIGITS * DIGITS - 1) / Math.max(1e-30, (double) highest - lowest);
        for (int i = 0; i < count; i++) {
            long key = (long) ((Float.intBitsToFloat((int) (entries[i] >> 32)) - (double) lowest) * scale);
            entries[i] = key << 32 | (entries[i] & 0xffffffffL);
        }
        sortByDigit(entries, spare, 32);
        sortByDigit(spare, entries, 32 + DIGIT_BITS);
    }

    private void sortByDigit(long[] from, long[] to, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[((int) (from[i] >>> shift) & (DIGITS - 1)) + 1]++;
        }
        for (int digit = 0; digit < DIGITS; digit++) {
            starts[digit + 1] += starts[digit];
        }
        for (int i = 0; i < count; i++) {
            to[starts[(int) (from[i] >>> shift) & (DIGITS - 1)]++] = from[i];
        }
    }
}
