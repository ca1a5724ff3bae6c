package dev.carom.views.internal.viewport.draw;

import dev.carom.geometry.internal.IntList;
import java.util.ArrayList;
import java.util.List;

/** The numbers of a list's primitives, in their order, for each band of rows that they reach into. */
final class RowBins {
    /** A band's pixels and depths stay in the processor's cache while all its primitives are drawn. */
    static final int ROWS = 64;

    /** Rows by which a smooth edge or a stamp may pass a primitive's own bounds. */
    private static final float MARGIN = 1.5f;

    private final List<IntList> bins = new ArrayList<>();

    IntList of(int band) {
        return bins.get(band);
    }

    void fill(PrimitiveList marks, int bands) {
        while (bins.size() < bands) {
            bins.add(new IntList());
        }
        bins.forEach(IntList::clear);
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
            bins.get(band).add(mark);
        }
    }
}
