package dev.carom.views.internal.viewport.draw;

/**
 * Finds the pixels of an ellipse with a smooth edge, and lights them as a ball. A pixel's place on the unit disc, (u, v), is
 * stepped in fixed point.
 */
final class DiscShape {
    /** Takes a pixel's level of light and the share of it that is covered, both out of 256. */
    interface Plotter {
        void plot(int column, int row, int level, int cover);
    }

    private DiscShape() {}

    /** Plots what lies in a buffer's band of an ellipse, given as in {@link PrimitiveList#DISC}. */
    static void trace(float[] data, int start, FrameBuffer band, Plotter plotter) {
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
        // The squares of the radii at which the smooth edge ends and starts, and the cover lost between them, times
        // 2¹⁶.
        float margin = Math.min(0.65f, 0.5f / (float) Math.sqrt(Math.abs(area)));
        int outer = (int) ((1 + margin) * (1 + margin) * Lighting.UNIT);
        int inner = (int) ((1 - margin) * (1 - margin) * Lighting.UNIT);
        int fade = (256 << 16) / Math.max(1, outer - inner);
        float inverse = Lighting.UNIT / area;
        int uStep = (int) (vy * inverse);
        int vStep = (int) (-uy * inverse);
        int uDown = (int) (-vx * inverse);
        int vDown = (int) (ux * inverse);
        float reachX = (float) Math.sqrt(ux * ux + vx * vx) + 0.4f;
        float reachY = (float) Math.sqrt(uy * uy + vy * vy) + 0.4f;
        int first = band.column(x - reachX);
        int end = band.column(x + reachX);
        for (int row = band.row(y - reachY), endRow = band.row(y + reachY); row < endRow; row++) {
            int u = (int) (uStep * (first + 0.5f - x) + uDown * (row + 0.5f - y));
            int v = (int) (vStep * (first + 0.5f - x) + vDown * (row + 0.5f - y));
            for (int column = first; column < end; column++, u += uStep, v += vStep) {
                long squared = ((long) u * u + (long) v * v) >> 16;
                if (squared < outer) {
                    int cover = squared <= inner ? 256 : (int) Math.min(256, ((outer - squared) * fade) >> 16);
                    plotter.plot(column, row, Lighting.onDisc(u, v), cover);
                }
            }
        }
    }
}
