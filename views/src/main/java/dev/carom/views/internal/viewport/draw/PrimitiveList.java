package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;

/**
 * A list of primitives of one kind: a paint and a fixed run of floats each. Its storage is reused from image to image.
 */
public final class PrimitiveList {
    /** A corner is x and y in pixels, a nearness from 0 (far) to 1, and a level in the paint. */
    static final int CORNER = 4;

    static final int TRIANGLE = 3 * CORNER;

    /** The corners of a flat, convex quadrilateral in turn, all of one level. */
    static final int QUAD = 4 * CORNER;

    /** Two corners and a width. */
    static final int LINE = 2 * CORNER + 1;

    /** x, y, nearness, and the two half axes of an ellipse. It is lit as a ball unless its paint is flat. */
    static final int DISC = 7;

    final int stride;
    float[] data = {};
    long[] paints = {};
    int count;

    PrimitiveList(int stride) {
        this.stride = stride;
    }

    public int count() {
        return count;
    }

    /** Adds a primitive, and returns where its floats start. */
    public int add(long paint) {
        if (count == paints.length) {
            paints = Arrays.copyOf(paints, count + count / 2 + 256);
            data = Arrays.copyOf(data, paints.length * stride);
        }
        paints[count] = paint;
        return stride * count++;
    }

    /** Sets one corner of the primitive whose floats start at {@code start}. */
    public void corner(int start, int corner, double x, double y, double nearness, double level) {
        int at = start + CORNER * corner;
        data[at] = (float) x;
        data[at + 1] = (float) y;
        data[at + 2] = (float) nearness;
        data[at + 3] = (float) level;
    }

    /** Makes a range take in the nearness of the primitives' corners. */
    void widen(float[] range, int corners) {
        for (int mark = 0; mark < count; mark++) {
            for (int corner = 0; corner < corners; corner++) {
                range[0] = Math.min(range[0], data[mark * stride + corner * CORNER + 2]);
                range[1] = Math.max(range[1], data[mark * stride + corner * CORNER + 2]);
            }
        }
    }

    public void width(int start, double pixels) {
        data[start + 2 * CORNER] = (float) pixels;
    }

    /** Adds an ellipse whose half axes are (ux, uy) and (vx, vy). */
    public void disc(long paint, double x, double y, double nearness, double ux, double uy, double vx, double vy) {
        int at = add(paint);
        corner(at, 0, x, y, nearness, ux);
        data[at + 4] = (float) uy;
        data[at + 5] = (float) vx;
        data[at + 6] = (float) vy;
    }

    /** Multiplies some of each primitive's floats. */
    void multiply(float factor, int... fields) {
        for (int start = 0; start < stride * count; start += stride) {
            for (int field : fields) {
                data[start + field] *= factor;
            }
        }
    }
}
