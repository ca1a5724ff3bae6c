package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;

/** Draws a picture into an array of pixels. Lines and discs have smooth edges; faces get theirs from their outlines. */
public final class Raster {
    private final Gradient nearnessOf = new Gradient();
    private final Gradient levelOf = new Gradient();
    private int[] pixels = {};
    private float[] nearness = {};
    private int width;
    private int height;

    /** Returns opaque ARGB, row by row. The array is reused by the next {@link #draw}. */
    public int[] pixels() {
        return pixels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public void draw(Picture picture) {
        width = picture.width;
        height = picture.height;
        if (pixels.length != width * height) {
            pixels = new int[width * height];
            nearness = new float[width * height];
        }
        Arrays.fill(pixels, picture.background);
        Arrays.fill(nearness, 0);
        triangles(picture.faces, true);
        discs(picture.discs, 0);
        lines(picture.lines, 0);
        lines(picture.gridLines, 0);
        triangles(picture.glass, false);
        triangles(picture.haze, false);
        lines(picture.topLines, 2);
        discs(picture.topDiscs, 2);
    }

    private void triangles(Marks marks, boolean opaque) {
        float[] data = marks.data;
        for (int mark = 0; mark < marks.count; mark++) {
            int a = mark * Marks.TRIANGLE;
            int b = a + Marks.CORNER;
            int c = b + Marks.CORNER;
            int top = data[a + 1] <= data[b + 1] ? a : b;
            int bottom = a + b - top;
            top = data[c + 1] < data[top + 1] ? c : top;
            bottom = data[c + 1] >= data[bottom + 1] ? c : bottom;
            triangle(data, top, a + b + c - top - bottom, bottom, marks.paints[mark], opaque);
        }
    }

    /** Fills the pixels whose centres are inside, so that neighbours neither overlap nor leave a gap. */
    private void triangle(float[] data, int top, int middle, int bottom, long paint, boolean opaque) {
        int firstRow = firstCentre(data[top + 1], height);
        int endRow = firstCentre(data[bottom + 1], height);
        if (firstRow >= endRow || !nearnessOf.fit(data, top, middle, bottom, 2)) {
            return;
        }
        levelOf.fit(data, top, middle, bottom, 3);
        int middleRow = firstCentre(data[middle + 1], height);
        double longSlope = slope(data, top, bottom);
        double upperSlope = slope(data, top, middle);
        double lowerSlope = slope(data, middle, bottom);
        for (int row = firstRow; row < endRow; row++) {
            double y = row + 0.5;
            double onLong = data[top] + (y - data[top + 1]) * longSlope;
            double onShort = row < middleRow
                    ? data[top] + (y - data[top + 1]) * upperSlope
                    : data[middle] + (y - data[middle + 1]) * lowerSlope;
            int first = firstCentre(onLong < onShort ? onLong : onShort, width);
            int end = firstCentre(onLong < onShort ? onShort : onLong, width);
            if (first < end) {
                span(row, first, end, paint, opaque);
            }
        }
    }

    private void span(int row, int first, int end, long paint, boolean opaque) {
        double near = nearnessOf.at(first + 0.5, row + 0.5);
        double level = levelOf.at(first + 0.5, row + 0.5);
        double nearStep = nearnessOf.perX;
        double levelStep = levelOf.perX;
        int color = Paint.at(paint, level);
        for (int at = row * width + first, stop = row * width + end; at < stop; at++) {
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

    /** The lift is added to each nearness: 2 puts a mark before everything. */
    private void discs(Marks marks, float lift) {
        for (int mark = 0; mark < marks.count; mark++) {
            disc(marks.data, mark * Marks.DISC, marks.paints[mark], lift);
        }
    }

    private void disc(float[] data, int start, long paint, float lift) {
        float x = data[start];
        float y = data[start + 1];
        float near = data[start + 2] + lift;
        float ux = data[start + 3];
        float uy = data[start + 4];
        float vx = data[start + 5];
        float vy = data[start + 6];
        float area = ux * vy - uy * vx;
        float radius = (float) Math.sqrt(Math.abs(area));
        float reachX = (float) Math.sqrt(ux * ux + vx * vx) + 0.4f;
        float reachY = (float) Math.sqrt(uy * uy + vy * vy) + 0.4f;
        float inverse = 1 / area;
        float outer = (1 + 0.5f / radius) * (1 + 0.5f / radius);
        float inner = radius > 0.5f ? (1 - 0.5f / radius) * (1 - 0.5f / radius) : 0;
        float fade = 256 / (outer - inner);
        int low = Paint.low(paint);
        int high = Paint.high(paint);
        boolean isOpaque = low >>> 24 == 255;
        int first = firstCentre(x - reachX, width);
        int end = firstCentre(x + reachX, width);
        for (int row = firstCentre(y - reachY, height), endRow = firstCentre(y + reachY, height); row < endRow; row++) {
            float dy = row + 0.5f - y;
            for (int column = first; column < end; column++) {
                float dx = column + 0.5f - x;
                float u = (vy * dx - vx * dy) * inverse;
                float v = (ux * dy - uy * dx) * inverse;
                float squared = u * u + v * v;
                int at = row * width + column;
                if (squared < outer && near >= nearness[at]) {
                    int color = Paint.blend(low, high, Lighting.onDisc(u, v));
                    int cover = Math.min(256, (int) ((outer - squared) * fade));
                    if (isOpaque) {
                        pixels[at] = Paint.blend(pixels[at], color, cover);
                        nearness[at] = cover > 160 ? near : nearness[at];
                    } else {
                        pixels[at] = Paint.over(Paint.blend(0, color, cover), pixels[at]);
                    }
                }
            }
        }
    }

    private void lines(Marks marks, float lift) {
        float[] data = marks.data;
        for (int mark = 0; mark < marks.count; mark++) {
            int a = mark * Marks.LINE;
            int b = a + Marks.CORNER;
            int axis = Math.abs(data[b] - data[a]) >= Math.abs(data[b + 1] - data[a + 1]) ? 0 : 1;
            int from = data[a + axis] <= data[b + axis] ? a : b;
            line(data, from, a + b - from, axis, data[b + Marks.CORNER], Paint.high(marks.paints[mark]), lift);
        }
    }

    /** Walks along the axis on which the line is longer, and shades the few pixels across it by their distance. */
    private void line(float[] data, int from, int to, int axis, float thickness, int color, float lift) {
        float start = data[from + axis];
        float perPixel = 1 / (data[to + axis] - start);
        float slope = (data[to + 1 - axis] - data[from + 1 - axis]) * perPixel;
        float nearStep = (data[to + 2] - data[from + 2]) * perPixel;
        float levelStep = (data[to + 3] - data[from + 3]) * perPixel;
        float stretch = (float) Math.sqrt(1 + slope * slope);
        float reach = (thickness + 1) / 2 * stretch;
        float squeeze = 1 / stretch;
        int alongLimit = axis == 0 ? width : height;
        int acrossLimit = axis == 0 ? height : width;
        int alongStride = axis == 0 ? 1 : width;
        int acrossStride = axis == 0 ? width : 1;
        for (int step = firstCentre(start, alongLimit), end = firstCentre(data[to + axis], alongLimit);
                step < end;
                step++) {
            float gone = step + 0.5f - start;
            float centre = data[from + 1 - axis] + gone * slope;
            float near = data[from + 2] + gone * nearStep + lift;
            int level = (int) (256 * (data[from + 3] + gone * levelStep));
            int last = firstCentre(centre + reach, acrossLimit);
            for (int across = firstCentre(centre - reach, acrossLimit); across < last; across++) {
                int at = step * alongStride + across * acrossStride;
                if (near >= nearness[at]) {
                    float cover = (reach - Math.abs(across + 0.5f - centre)) * squeeze;
                    int weight = Math.min(level, (int) (cover * level));
                    pixels[at] = Paint.blend(pixels[at], color, weight);
                }
            }
        }
    }

    /** Returns the first pixel whose centre lies past a coordinate, kept from 0 to the limit. */
    private static int firstCentre(double coordinate, int limit) {
        return Math.max(0, Math.min(limit, (int) (coordinate + 0.5)));
    }

    private static double slope(float[] data, int from, int to) {
        return ((double) data[to] - data[from]) / ((double) data[to + 1] - data[from + 1]);
    }

    /** A value that changes evenly across a triangle. */
    private static final class Gradient {
        private double perX;
        private double perY;
        private double base;

        /** Fits one of the corners' floats, and tells whether the triangle has an area. */
        boolean fit(float[] data, int a, int b, int c, int field) {
            double toB = (double) data[b + field] - data[a + field];
            double toC = (double) data[c + field] - data[a + field];
            double bx = data[b] - data[a];
            double by = data[b + 1] - data[a + 1];
            double cx = data[c] - data[a];
            double cy = data[c + 1] - data[a + 1];
            double inverse = 1 / (bx * cy - cx * by);
            perX = (toB * cy - toC * by) * inverse;
            perY = (toC * bx - toB * cx) * inverse;
            base = data[a + field] - perX * data[a] - perY * data[a + 1];
            return Double.isFinite(inverse);
        }

        double at(double x, double y) {
            return base + perX * x + perY * y;
        }
    }
}
