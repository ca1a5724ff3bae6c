package dev.carom.views.internal.viewport.draw;

/** Maps inverse depth onto the whole depth range of the parallel camera, since a depth buffer may have few bits. */
final class DepthRange {
    private float farthest;
    private float scale;
    private float limit;

    void fit(DrawList drawList) {
        float[] range = drawList.nearnessRange();
        // A parallel camera sees depths up to half of its longer side, either way.
        limit = 0.49f * Math.max(drawList.width, drawList.height);
        farthest = range[0];
        scale = 1.99f * limit / Math.max(1e-6f, 1.001f * range[1] - range[0]);
    }

    /** What is drawn on top may lie outside the range, and is kept within it. */
    float of(float nearness) {
        return Math.max(-limit, Math.min(limit, limit - (nearness - farthest) * scale));
    }
}
