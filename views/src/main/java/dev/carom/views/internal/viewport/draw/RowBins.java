package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;

/** The numbers of a list's primitives, in their order, for each band of rows that they reach into. */
final class RowBins {
    /** A band's pixels and depths stay in the processor's cache while all its primitives are drawn. */
    static final int ROWS = 64;

    /** Rows by which a smooth edge or a stamp may pass a primitive's own bounds. */
    private static final float MARGIN = 1.5f;

    private int[][] bins = {};
    private int[] sizes = {};

    int size(int band) {
        return sizes[band];
    }

    int get(int band, int at) {
        return bins[band][at];
    }

    void fill(PrimitiveList marks, int bands) {
        if (bins.length < bands) {
            bins = new int[bands][32];
            sizes = new int[bands];
        }
        Arrays.fill(sizes, 0);
        for (int mark = 0; mark < marks.count; mark++) {
            add(marks, mark, bands);
        }
    }

    private void add(PrimitiveList marks, int mark, int bands) {
        float[] data = marks.data;
        int start = mark * marks.stride;
        float reach = marks.stride == PrimitiveList.DISC
                ? Math.abs(data[start + 4]) + Math.abs(data[start + 6]) + MARGIN
                : marks.stride == PrimitiveList.LINE ? data[start + 2 * PrimitiveList.CORNER] + MARGIN : 0;
        int top = Integer.MAX_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (int at = start; at + PrimitiveList.CORNER <= start + marks.stride; at += PrimitiveList.CORNER) {
            top = Math.min(top, (int) (data[at + 1] - reach));
            bottom = Math.max(bottom, (int) (data[at + 1] + reach));
        }
        for (int band = Math.max(0, top / ROWS); band <= Math.min(bands - 1, bottom / ROWS); band++) {
            if (sizes[band] == bins[band].length) {
                bins[band] = Arrays.copyOf(bins[band], 2 * sizes[band]);
            }
            bins[band][sizes[band]++] = mark;
        }
    }
}
