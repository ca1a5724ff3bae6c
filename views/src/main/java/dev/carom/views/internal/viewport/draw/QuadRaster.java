package dev.carom.views.internal.viewport.draw;

/**
 * Fills convex quads into a frame buffer. In each row, every edge bounds the span from the left or from the right. Edges
 * are stepped in fixed point from their upper ends, so two quads that share one neither overlap nor leave a gap.
 */
final class QuadRaster {
    private static final int FRACTION_BITS = 24;
    private static final float ONE = 1 << FRACTION_BITS;

    /** Columns in a row. A flatter edge crosses the centre of one row at most, and a steeper step could overflow. */
    private static final float MAX_SLOPE = 1 << 15;

    /** Moves a corner off a pixel's centre, where the rounding of its two edges could disagree. */
    private static final double NUDGE = 0.00137;

    private final Gradient nearnessOf = new Gradient();
    private final FrameBuffer buffer;

    // By edge: its place in the first row, its step, and all bits if it is a left one.
    private final long[] places = new long[4];
    private final long[] steps = new long[4];
    private final int[] lefts = new int[4];

    QuadRaster(FrameBuffer buffer) {
        this.buffer = buffer;
    }

    void draw(PrimitiveList marks, int mark) {
        float[] data = marks.data;
        int a = mark * PrimitiveList.QUAD;
        int b = a + PrimitiveList.CORNER;
        int c = b + PrimitiveList.CORNER;
        int d = c + PrimitiveList.CORNER;
        int rowA = (int) (data[a + 1] + 0.5f);
        int rowB = (int) (data[b + 1] + 0.5f);
        int rowC = (int) (data[c + 1] + 0.5f);
        int rowD = (int) (data[d + 1] + 0.5f);
        int firstRow = Math.max(buffer.top, Math.min(Math.min(rowA, rowB), Math.min(rowC, rowD)));
        int endRow = Math.min(buffer.bottom, Math.max(Math.max(rowA, rowB), Math.max(rowC, rowD)));
        if (firstRow >= endRow || !nearnessOf.fit(data, a, b, c, 2)) {
            return;
        }
        boolean isClockwise =
                (data[c] - data[a]) * (data[d + 1] - data[b + 1]) > (data[c + 1] - data[a + 1]) * (data[d] - data[b]);
        edge(0, data, a, b, firstRow, isClockwise, rowA == rowB);
        edge(1, data, b, c, firstRow, isClockwise, rowB == rowC);
        edge(2, data, c, d, firstRow, isClockwise, rowC == rowD);
        edge(3, data, d, a, firstRow, isClockwise, rowD == rowA);
        fill(firstRow, endRow, Paint.at(marks.paints[mark], data[a + 3]));
    }

    /** An edge that crosses no row's centre bounds nothing. */
    private void edge(int edge, float[] data, int from, int to, int firstRow, boolean isClockwise, boolean isLevel) {
        boolean descends = data[from + 1] < data[to + 1];
        int top = descends ? from : to;
        float slope = (data[to] - data[from]) / (data[to + 1] - data[from + 1]);
        int ownRow = (int) (data[top + 1] + 0.5f);
        long step =
                isLevel ? 0 : (long) ((Math.abs(slope) < MAX_SLOPE ? slope : Math.copySign(MAX_SLOPE, slope)) * ONE);
        long start = (long) ((data[top] + 0.5 + NUDGE + (ownRow + 0.5 - data[top + 1]) * slope) * ONE);
        steps[edge] = step;
        places[edge] = isLevel ? 0 : start + (firstRow - ownRow) * step;
        lefts[edge] = isLevel || descends != isClockwise ? -1 : 0;
    }

    private void fill(int firstRow, int endRow, int color) {
        for (int row = firstRow; row < endRow; row++) {
            int first = 0;
            int end = buffer.width;
            for (int edge = 0; edge < 4; edge++) {
                int column = (int) (places[edge] >> FRACTION_BITS);
                int left = lefts[edge];
                first = Math.max(first, column & left);
                end = Math.min(end, (column & ~left) | left >>> 1);
                places[edge] += steps[edge];
            }
            buffer.fill(row, first, end, color, nearnessOf);
        }
    }
}
