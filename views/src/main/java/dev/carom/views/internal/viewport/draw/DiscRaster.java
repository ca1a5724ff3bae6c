package dev.carom.views.internal.viewport.draw;

/**
 * Draws ellipses with smooth edges into a frame buffer. A pixel's place on the unit disc, (u, v), is stepped in fixed
 * point.
 */
final class DiscRaster {
    /** A pixel that is covered by more than this, out of 256, hides what is drawn behind it later. */
    private static final int HIDING_COVER = 160;

    private final FrameBuffer buffer;
    private int low;
    private int high;
    private float near;
    private int uStep;
    private int vStep;

    /** The squares of the radii at which the smooth edge ends and starts, in fixed point. */
    private int outer;

    private int inner;

    /** The cover that is lost for each unit of squared radius between them, times 2¹⁶. */
    private int fade;

    DiscRaster(FrameBuffer buffer) {
        this.buffer = buffer;
    }

    /** The lift is added to each nearness. */
    void draw(PrimitiveList marks, float lift) {
        for (int mark = 0; mark < marks.count; mark++) {
            low = Paint.low(marks.paints[mark]);
            high = Paint.high(marks.paints[mark]);
            near = marks.data[mark * PrimitiveList.DISC + 2] + lift;
            disc(marks.data, mark * PrimitiveList.DISC);
        }
    }

    private void disc(float[] data, int start) {
        float x = data[start];
        float y = data[start + 1];
        float ux = data[start + 3];
        float uy = data[start + 4];
        float vx = data[start + 5];
        float vy = data[start + 6];
        float area = ux * vy - uy * vx;
        if (!(Math.abs(area) > 0.1f)) {
            return;
        }
        float margin = Math.min(0.65f, 0.5f / (float) Math.sqrt(Math.abs(area)));
        outer = (int) ((1 + margin) * (1 + margin) * Lighting.UNIT);
        inner = (int) ((1 - margin) * (1 - margin) * Lighting.UNIT);
        fade = (256 << 16) / Math.max(1, outer - inner);
        float inverse = Lighting.UNIT / area;
        uStep = (int) (vy * inverse);
        vStep = (int) (-uy * inverse);
        int uDown = (int) (-vx * inverse);
        int vDown = (int) (ux * inverse);
        float reachX = (float) Math.sqrt(ux * ux + vx * vx) + 0.4f;
        float reachY = (float) Math.sqrt(uy * uy + vy * vy) + 0.4f;
        int first = buffer.column(x - reachX);
        int length = buffer.column(x + reachX) - first;
        int row = buffer.row(y - reachY);
        int u = (int) (uStep * (first + 0.5f - x) + uDown * (row + 0.5f - y));
        int v = (int) (vStep * (first + 0.5f - x) + vDown * (row + 0.5f - y));
        for (int end = buffer.row(y + reachY); row < end; row++) {
            span(row * buffer.width + first, length, u, v);
            u += uDown;
            v += vDown;
        }
    }

    private void span(int first, int length, int u, int v) {
        int[] pixels = buffer.pixels;
        float[] nearness = buffer.nearness;
        boolean isOpaque = low >>> 24 == 255;
        for (int at = first; at < first + length; at++) {
            long squared = ((long) u * u + (long) v * v) >> 16;
            if (squared < outer && near >= nearness[at]) {
                int color = Paint.blend(low, high, Lighting.onDisc(u, v));
                if (isOpaque && squared <= inner) {
                    pixels[at] = color;
                    nearness[at] = near;
                } else {
                    int cover = (int) Math.min(256, ((outer - squared) * fade) >> 16);
                    pixels[at] = Paint.over(Paint.blend(0, color, cover), pixels[at]);
                    nearness[at] = isOpaque && cover > HIDING_COVER ? near : nearness[at];
                }
            }
            u += uStep;
            v += vStep;
        }
    }
}
