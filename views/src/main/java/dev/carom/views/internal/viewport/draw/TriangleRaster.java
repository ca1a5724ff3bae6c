package dev.carom.views.internal.viewport.draw;

/** Fills triangles into a frame buffer. Their edges are hard; outlines smooth them. */
final class TriangleRaster {
    private final Gradient nearnessOf = new Gradient();
    private final Gradient levelOf = new Gradient();
    private final FrameBuffer buffer;

    TriangleRaster(FrameBuffer buffer) {
        this.buffer = buffer;
    }

    void draw(PrimitiveList marks, int mark, boolean opaque) {
        float[] data = marks.data;
        int a = mark * PrimitiveList.TRIANGLE;
        int b = a + PrimitiveList.CORNER;
        int c = b + PrimitiveList.CORNER;
        int top = data[a + 1] <= data[b + 1] ? a : b;
        int bottom = a + b - top;
        top = data[c + 1] < data[top + 1] ? c : top;
        bottom = data[c + 1] >= data[bottom + 1] ? c : bottom;
        triangle(data, top, a + b + c - top - bottom, bottom, marks.paints[mark], opaque);
    }

    /** Fills the pixels whose centres are inside, so that neighbours neither overlap nor leave a gap. */
    private void triangle(float[] data, int top, int middle, int bottom, long paint, boolean opaque) {
        int firstRow = buffer.row(data[top + 1]);
        int endRow = buffer.row(data[bottom + 1]);
        if (firstRow >= endRow) {
            return;
        }
        int column = (int) (data[top] + 0.5f);
        boolean isBetweenColumns = column == (int) (data[middle] + 0.5f) && column == (int) (data[bottom] + 0.5f);
        if (isBetweenColumns || !nearnessOf.fit(data, top, middle, bottom, 2)) {
            return;
        }
        boolean isFlat = data[top + 3] == data[middle + 3] && data[top + 3] == data[bottom + 3];
        int color = Paint.at(paint, data[top + 3]);
        if (!isFlat) {
            levelOf.fit(data, top, middle, bottom, 3);
        }
        int middleRow = buffer.row(data[middle + 1]);
        double longSlope = slope(data, top, bottom);
        double upperSlope = slope(data, top, middle);
        double lowerSlope = slope(data, middle, bottom);
        for (int row = firstRow; row < endRow; row++) {
            double y = row + 0.5;
            double onLong = data[top] + (y - data[top + 1]) * longSlope;
            double onShort = row < middleRow
                    ? data[top] + (y - data[top + 1]) * upperSlope
                    : data[middle] + (y - data[middle + 1]) * lowerSlope;
            int first = buffer.column(onLong < onShort ? onLong : onShort);
            int end = buffer.column(onLong < onShort ? onShort : onLong);
            if (first >= end) {
                continue;
            }
            if (!isFlat) {
                span(row, first, end, paint, opaque);
            } else if (opaque) {
                buffer.fill(row, first, end, color, nearnessOf);
            } else {
                veilSpan(row, first, end, color);
            }
        }
    }

    /** Lays one translucent colour over a span. Next to flat opaque faces, see-through walls have the most pixels. */
    private void veilSpan(int row, int first, int end, int color) {
        int[] pixels = buffer.pixels;
        float[] nearness = buffer.nearness;
        double near = nearnessOf.at(first + 0.5, row + 0.5);
        double step = nearnessOf.perX;
        for (int at = row * buffer.width + first, stop = row * buffer.width + end; at < stop; at++) {
            if (near >= nearness[at]) {
                pixels[at] = Paint.over(color, pixels[at]);
            }
            near += step;
        }
    }

    private void span(int row, int first, int end, long paint, boolean opaque) {
        int[] pixels = buffer.pixels;
        float[] nearness = buffer.nearness;
        double near = nearnessOf.at(first + 0.5, row + 0.5);
        double level = levelOf.at(first + 0.5, row + 0.5);
        double nearStep = nearnessOf.perX;
        double levelStep = Paint.low(paint) == Paint.high(paint) ? 0 : levelOf.perX;
        int color = Paint.at(paint, level);
        for (int at = row * buffer.width + first, stop = row * buffer.width + end; at < stop; at++) {
            if (near >= nearness[at]) {
                if (levelStep != 0) {
                    color = Paint.at(paint, level);
                }
                if (opaque) {
                    nearness[at] = (float) near;
                    pixels[at] = color;
                } else {
                    pixels[at] = Paint.over(color, pixels[at]);
                }
            }
            near += nearStep;
            level += levelStep;
        }
    }

    private static double slope(float[] data, int from, int to) {
        return ((double) data[to] - data[from]) / ((double) data[to + 1] - data[from + 1]);
    }
}
