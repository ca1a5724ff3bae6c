package dev.carom.views.internal.viewport.draw;

/** A value that changes evenly across a triangle. */
final class Gradient {
    double perX;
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
