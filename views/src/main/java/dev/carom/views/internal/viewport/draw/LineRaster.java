package dev.carom.views.internal.viewport.draw;

/**
 * Draws smooth lines into a frame buffer. It walks along the axis on which a line is longer, and shades the few pixels
 * across it by their distance. Places and levels are in fixed point, with 16 bits after the point.
 */
final class LineRaster {
    private static final int ONE = 1 << 16;

    private final FrameBuffer buffer;

    LineRaster(FrameBuffer buffer) {
        this.buffer = buffer;
    }

    /** The lift is added to each nearness. */
    void draw(PrimitiveList marks, int mark, float lift) {
        float[] data = marks.data;
        int a = mark * PrimitiveList.LINE;
        int b = a + PrimitiveList.CORNER;
        int axis = Math.abs(data[b] - data[a]) >= Math.abs(data[b + 1] - data[a + 1]) ? 0 : 1;
        int from = data[a + axis] <= data[b + axis] ? a : b;
        line(data, from, a + b - from, axis, data[b + PrimitiveList.CORNER], Paint.high(marks.paints[mark]), lift);
    }

    private void line(float[] data, int from, int to, int axis, float thickness, int color, float lift) {

        int acrossStart = axis == 0 ? buffer.top : 0;
        int acrossLimit = axis == 0 ? buffer.bottom : buffer.width;
        int alongStride = axis == 0 ? 1 : buffer.width;
        int acrossStride = axis == 0 ? buffer.width : 1;
        int step = axis == 0 ? buffer.column(data[from]) : buffer.row(data[from + 1]);
        int end = axis == 0 ? buffer.column(data[to]) : buffer.row(data[to + 1]);
        float perPixel = 1 / (data[to + axis] - data[from + axis]);
        float rise = data[to + 1 - axis] - data[from + 1 - axis];
        if (axis == 0 && Math.abs(rise) > 1) {
            // Only a stretch of it crosses this band.
            float enters = data[from] + (buffer.top - thickness - 1 - data[from + 1]) / (rise * perPixel);
            float leaves = data[from] + (buffer.bottom + thickness + 1 - data[from + 1]) / (rise * perPixel);
            step = Math.max(step, (int) Math.min(enters, leaves));
            end = Math.min(end, buffer.column(Math.max(enters, leaves) + 1));
        }
        float gone = (step + 0.5f - data[from + axis]) * perPixel;
        float stretch = (float) Math.sqrt(1 + rise * perPixel * rise * perPixel);
        int reach = (int) ((thickness + 1) / 2 * stretch * ONE);
        int squeeze = (int) (256 / stretch);
        // Less half a pixel, so that pixel n has its centre at n.
        int centre = (int) ((data[from + 1 - axis] + gone * rise - 0.5f) * ONE);
        int centreStep = (int) (rise * perPixel * ONE);
        int level = (int) ((data[from + 3] + gone * (data[to + 3] - data[from + 3])) * ONE);
        int levelStep = (int) ((data[to + 3] - data[from + 3]) * perPixel * ONE);
        double near = data[from + 2] + gone * (data[to + 2] - data[from + 2]) + (double) lift;
        double nearStep = (data[to + 2] - data[from + 2]) * perPixel;
        int[] pixels = buffer.pixels;
        float[] nearness = buffer.nearness;
        for (; step < end; step++) {
            int last = level < ONE / 128 ? -1 : Math.min(acrossLimit - 1, (centre + reach) >> 16);
            for (int across = Math.max(acrossStart, ((centre - reach) >> 16) + 1); across <= last; across++) {
                int at = step * alongStride + across * acrossStride;
                if (near >= nearness[at]) {
                    int cover = Math.min(256, ((reach - Math.abs((across << 16) - centre)) * squeeze) >> 16);
                    pixels[at] = Paint.blend(pixels[at], color, (cover * level) >> 16);
                }
            }
            centre += centreStep;
            level += levelStep;
            near += nearStep;
        }
    }
}
