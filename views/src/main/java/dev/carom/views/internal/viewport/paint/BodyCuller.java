package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.geometry.ConvexHull;
import dev.carom.views.internal.viewport.draw.DepthOrder;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.BitSet;

/** Frustum and occlusion culling for bodies. Its arrays are reused between frames. */
final class BodyCuller {
    /** No ball is drawn with a smaller radius in pixels. */
    private static final float MIN_RADIUS = 0.75f;

    /** Above this many bodies, only the nearest sub-pixel ball in each pixel is kept for sorting. */
    private static final int HUGE = 150_000;

    private static final float SPECK_RADIUS = 1.5f;

    /** The pixel's x and y, the radius in pixels, the depth, and the radius within which it hides others. */
    static final int STRIDE = 5;

    private static final int RUN = 32;

    /** By body. Only those of the bodies visible are set. */
    float[] places = {};

    /** The bodies visible, nearest first. */
    int[] bodies = {};

    int count;

    /** The same, as a set. */
    final BitSet shown = new BitSet();

    /** For each pixel, the nearest speck in it: its nearness in the high half and its body in the low half, or 0. */
    private long[] specks = {};

    private boolean gathersSpecks;
    private final float[] run = new float[4 * RUN];
    private final DepthOrder order = new DepthOrder();
    private final OcclusionMask coverage = new OcclusionMask();

    void find(VisibleScene visible, ViewProjection projection) {
        FrameBodies all = visible.frame().bodies();
        if (bodies.length < all.count) {
            bodies = new int[all.count + all.count / 8];
            places = new float[STRIDE * bodies.length];
        }
        order.clear();
        gathersSpecks = all.count > HUGE;
        int pixels = gathersSpecks ? ((int) projection.width) * ((int) projection.height) : 0;
        specks = specks.length == pixels ? specks : new long[pixels];
        for (int body = 0; body < all.count; body++) {
            if (visible.showsBody(body)) {
                place(all, body, projection);
            }
        }
        for (int pixel = 0; pixel < pixels; pixel++) {
            if (specks[pixel] != 0) {
                order.add((int) specks[pixel], -Float.intBitsToFloat((int) (specks[pixel] >> 32)));
                specks[pixel] = 0;
            }
        }
        order.sort();
        coverage.clear((int) projection.width, (int) projection.height);
        count = 0;
        shown.clear();
        boolean areDrawn = visible.renderOptions().shows(Overlay.BODIES);
        for (int first = 0; first < order.size(); first += RUN) {
            keepUncovered(all, first, Math.min(order.size(), first + RUN), projection, areDrawn);
        }
    }

    /** The order is not that of the arrays. Read in a loop that does nothing else, a run's cache misses overlap. */
    private void keepUncovered(FrameBodies all, int first, int end, ViewProjection projection, boolean areDrawn) {
        for (int rank = first; rank < end; rank++) {
            int body = order.item(rank);
            int to = 4 * (rank - first);
            run[to] = places[STRIDE * body];
            run[to + 1] = places[STRIDE * body + 1];
            run[to + 2] = places[STRIDE * body + 2];
            run[to + 3] = places[STRIDE * body + 4];
        }
        for (int rank = first; rank < end; rank++) {
            if (!areDrawn || isUncovered(all, order.item(rank), 4 * (rank - first), projection)) {
                bodies[count++] = order.item(rank);
                shown.set(order.item(rank));
            }
        }
    }

    /** Returns how much longer than broad perspective makes a ball at a pixel. */
    static float elongation(ViewProjection projection, float x, float y) {
        return (float) Math.sqrt(1 + projection.slantSquared(x, y));
    }

    /** A ball that comes this near to the eye is no ellipse on screen, and needs a real mesh. */
    boolean isAtTheEye(FrameBodies all, int body, ViewProjection projection) {
        return !projection.orthographic && places[STRIDE * body + 3] < 3 * all.radii[body] + projection.near;
    }

    private void place(FrameBodies all, int body, ViewProjection projection) {
        double[] at = all.positions;
        double x = projection.along(projection.right, at[3 * body], at[3 * body + 1], at[3 * body + 2]);
        double y = projection.along(projection.up, at[3 * body], at[3 * body + 1], at[3 * body + 2]);
        double z = projection.along(projection.forward, at[3 * body], at[3 * body + 1], at[3 * body + 2]);
        if (projection.sees(x, y, z, all.radii[body])) {
            double scale = projection.scale(z);
            float radius = (float) (all.radii[body] * scale);
            places[STRIDE * body] = (float) (projection.width / 2 + x * scale);
            places[STRIDE * body + 1] = (float) (projection.height / 2 - y * scale);
            places[STRIDE * body + 2] = radius < MIN_RADIUS ? MIN_RADIUS : radius;
            places[STRIDE * body + 3] = (float) z;
            places[STRIDE * body + 4] = places[STRIDE * body + 2] * innerShare(all, body);
            // Nearness is bounded, so one runaway body does not cost the others their place in the order.
            float nearness = (float) projection.nearness(z);
            int column = (int) places[STRIDE * body];
            int row = (int) places[STRIDE * body + 1];
            if (gathersSpecks
                    && radius < SPECK_RADIUS
                    && column >= 0
                    && column < (int) projection.width
                    && row >= 0
                    && row < (int) projection.height) {
                int pixel = row * (int) projection.width + column;
                specks[pixel] = Math.max(specks[pixel], (long) Float.floatToRawIntBits(nearness) << 32 | body);
            } else {
                order.add(body, -nearness);
            }
        }
    }

    private boolean isUncovered(FrameBodies all, int body, int at, ViewProjection projection) {
        float x = run[at];
        float y = run[at + 1];
        float radius = run[at + 2];
        if (radius > projection.height / 4 && isAtTheEye(all, body, projection)) {
            return true;
        }
        if (!coverage.shows(x, y, radius < 3 ? radius : radius * elongation(projection, x, y))) {
            return false;
        }
        coverage.cover(x, y, run[at + 3]);
        return true;
    }

    /** Returns the share of a shape's bounding radius that is solid from every side. A hull's origin may lie outside it. */
    private static float innerShare(FrameBodies all, int body) {
        if (all.is(body, FrameBodies.TRIGGER)) {
            return 0;
        }
        if (all.isBall(body)) {
            return 1;
        }
        return all.shape(body) instanceof ConvexHull || all.radii[body] == 0
                ? 0
                : all.halfThickness(body) / all.radii[body];
    }
}
