package dev.carom.views.internal.viewport.draw;

/** Draws ellipses with smooth edges into a frame buffer, the small ones from {@link DiscStamps}. */
final class DiscRaster implements DiscShape.Plotter {
    /** A pixel that is covered by more than this, out of 256, hides what is drawn behind it later. */
    static final int HIDING_COVER = 160;

    private final FrameBuffer buffer;
    private final DiscStamps stamps = new DiscStamps();
    private int low;
    private int high;
    private float near;

    DiscRaster(FrameBuffer buffer) {
        this.buffer = buffer;
    }

    /** The lift is added to each nearness. */
    void draw(PrimitiveList marks, int mark, float lift) {
        float[] data = marks.data;
        int start = mark * PrimitiveList.DISC;
        low = Paint.low(marks.paints[mark]);
        high = Paint.high(marks.paints[mark]);
        near = data[start + 2] + lift;
        if (!DiscStamps.suits(data, start)) {
            DiscShape.trace(data, start, buffer, this);
            return;
        }
        int left = (int) data[start] - DiscStamps.REACH;
        int top = (int) data[start + 1] - DiscStamps.REACH;

        int[] stamp = stamps.of(data, start);
        int inset = stamp[DiscStamps.INSET];
        int end = 2 * DiscStamps.REACH + 1 - inset;
        if (low >>> 24 == 255
                && left + inset >= 0
                && left + end <= buffer.width
                && top + inset >= buffer.top
                && top + end <= buffer.bottom) {
            stampWhole(stamp, top * buffer.width + left);
        } else {
            stampClipped(stamp, left, top);
        }
    }

    /** Does what {@link #plot} would for each pixel of an opaque disc, with a loop for each kind of pixel. */
    private void stampWhole(int[] stamp, int corner) {
        int[] pixels = buffer.pixels;
        float[] nearness = buffer.nearness;
        int width = buffer.width;
        int next = DiscStamps.FIRST_PIXEL;
        for (int end = stamp[DiscStamps.COVERED_END]; next < end; next++) {
            int at = corner + DiscStamps.row(stamp[next]) * width + DiscStamps.column(stamp[next]);
            if (near >= nearness[at]) {
                pixels[at] = Paint.blend(low, high, DiscStamps.level(stamp[next]));
                nearness[at] = near;
            }
        }
        for (int hiding = stamp[DiscStamps.HIDING_END]; next < stamp.length; next++) {
            int pixel = stamp[next];
            int at = corner + DiscStamps.row(pixel) * width + DiscStamps.column(pixel);
            if (near >= nearness[at]) {
                pixels[at] = Paint.blend(
                        pixels[at], Paint.blend(low, high, DiscStamps.level(pixel)), DiscStamps.cover(pixel));
                nearness[at] = next < hiding ? near : nearness[at];
            }
        }
    }

    private void stampClipped(int[] stamp, int left, int top) {
        for (int next = DiscStamps.FIRST_PIXEL; next < stamp.length; next++) {
            int column = left + DiscStamps.column(stamp[next]);
            int row = top + DiscStamps.row(stamp[next]);
            if (column >= 0 && column < buffer.width && row >= buffer.top && row < buffer.bottom) {
                plot(column, row, DiscStamps.level(stamp[next]), DiscStamps.cover(stamp[next]));
            }
        }
    }

    @Override
    public void plot(int column, int row, int level, int cover) {
        int at = row * buffer.width + column;
        if (near >= buffer.nearness[at]) {
            int color = Paint.blend(low, high, level);
            if (low >>> 24 != 255) {
                buffer.pixels[at] = Paint.over(Paint.blend(0, color, cover), buffer.pixels[at]);
                return;
            }
            buffer.pixels[at] = Paint.blend(buffer.pixels[at], color, cover);
            if (cover > HIDING_COVER) {
                buffer.nearness[at] = near;
            }
        }
    }
}
