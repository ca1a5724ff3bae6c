package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Pose;
import dev.carom.math.Vec3;

/** Grid lines in a pose's local XZ plane, which fade out with their distance from a local point. */
record GridLines(Clipper clipper, Pose pose, Vec3 middle, double radius) {
    private static final int PIECES = 6;

    /** Draws lines at the multiples of a spacing, but not every {@code skipped}th, which a coarser grid draws. */
    void draw(double spacing, int skipped, double opacity) {
        for (int axis = 0; axis <= 2; axis += 2) {
            long last = (long) Math.floor((middle.get(axis) + radius) / spacing);
            for (long index = (long) Math.ceil((middle.get(axis) - radius) / spacing); index <= last; index++) {
                if (skipped == 0 || index % skipped != 0) {
                    line(axis, index * spacing, opacity);
                }
            }
        }
    }

    /** Draws the line on which the coordinate 0 or 2 has one value. */
    void line(int axis, double value, double opacity) {
        double aside = value - middle.get(axis);
        double half = Math.sqrt(radius * radius - aside * aside);
        if (!(half > 0)) {
            return;
        }
        clipper.forget();
        double previous = 0;
        int from = -1;
        for (int piece = 0; piece <= PIECES; piece++) {
            double along = half * (2.0 * piece / PIECES - 1);
            Vec3 local = Vec3.ZERO.with(axis, value).with(2 - axis, middle.get(2 - axis) + along);
            double left = Math.max(0, 1 - (aside * aside + along * along) / (radius * radius));
            int to = clipper.vertex(pose.toWorld(local));
            if (from >= 0) {
                clipper.line(from, to, previous, opacity * left * left);
            }
            previous = opacity * left * left;
            from = to;
        }
    }
}
