package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;

/** Opaque ARGB pixels, row by row, and the nearness of what each shows. */
final class FrameBuffer {
    int[] pixels = {};
    float[] nearness = {};
    int width;
    int height;

    /** The rows that may be drawn into. Several buffers share the arrays, each with a band of its own. */
    int top;

    int bottom;

    void resize(int width, int height) {
        this.width = width;
        this.height = height;
        if (pixels.length != width * height) {
            pixels = new int[width * height];
            nearness = new float[width * height];
        }
    }

    /** Takes a band of another buffer, and clears it. */
    void clear(FrameBuffer whole, int firstRow, int endRow, int background) {
        pixels = whole.pixels;
        nearness = whole.nearness;
        width = whole.width;
        height = whole.height;
        top = firstRow;
        bottom = endRow;
        Arrays.fill(pixels, top * width, bottom * width, background);
        Arrays.fill(nearness, top * width, bottom * width, 0);
    }

    /** Returns the first column whose centre lies past a coordinate, kept within the buffer. */
    int column(double x) {
        return Math.max(0, Math.min(width, (int) (x + 0.5)));
    }

    /** Returns the first row whose centre lies past a coordinate, kept within the band. */
    int row(double y) {
        return Math.max(top, Math.min(bottom, (int) (y + 0.5)));
    }

    /** Fills a span of a flat, opaque face, which most pixels belong to. */
    void fill(int row, int first, int end, int color, Gradient nearnessOf) {
        int[] colors = pixels;
        float[] known = nearness;
        double near = nearnessOf.at(first + 0.5, row + 0.5);
        double step = nearnessOf.perX;
        for (int at = row * width + first, stop = row * width + end; at < stop; at++) {
            if (near >= known[at]) {
                known[at] = (float) near;
                colors[at] = color;
            }
            near += step;
        }
    }
}
