package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;

/** Opaque ARGB pixels, row by row, and the nearness of what each shows. */
final class Film {
    int[] pixels = {};
    float[] nearness = {};
    int width;
    int height;

    void clear(Picture picture) {
        width = picture.width;
        height = picture.height;
        if (pixels.length != width * height) {
            pixels = new int[width * height];
            nearness = new float[width * height];
        }
        Arrays.fill(pixels, picture.background);
        Arrays.fill(nearness, 0);
    }

    /** Returns the first pixel whose centre lies past a coordinate, kept from 0 to the limit. */
    static int firstCentre(double coordinate, int limit) {
        return Math.max(0, Math.min(limit, (int) (coordinate + 0.5)));
    }
}
