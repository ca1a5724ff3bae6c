package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;

/** Opaque ARGB pixels, row by row, and the nearness of what each shows. */
final class FrameBuffer {
    int[] pixels = {};
    float[] nearness = {};
    int width;
    int height;

    void clear(DrawList drawList) {
        width = drawList.width;
        height = drawList.height;
        if (pixels.length != width * height) {
            pixels = new int[width * height];
            nearness = new float[width * height];
        }
        Arrays.fill(pixels, drawList.background);
        Arrays.fill(nearness, 0);
    }

    /** Returns the first pixel whose centre lies past a coordinate, kept from 0 to the limit. */
    static int firstCentre(double coordinate, int limit) {
        return Math.max(0, Math.min(limit, (int) (coordinate + 0.5)));
    }
}
