package dev.carom.views.internal.tools.snap;

import dev.carom.physics.PhysicsLimits;

/**
 * What a drag snaps to.
 *
 * @param grid in metres, or {@link #AUTOMATIC}
 * @param angle in degrees
 * @param faces whether a neighbour's face wins over the grid
 */
public record Snapping(boolean enabled, double grid, double angle, boolean faces) {
    /** The grid that follows the zoom. */
    public static final double AUTOMATIC = 0;

    public static final Snapping OFF = new Snapping(false, AUTOMATIC, 1, false);

    /** The automatic grid's lines are at least this many pixels apart. */
    private static final double FINEST_PIXELS = 6;

    private static final double FREE_ANGLE = 0.1;

    /** Returns the step in metres. Without snapping it is a round number below one pixel, so that values stay short. */
    public double step(double metresPerPixel) {
        if (!enabled) {
            return decadeBelow(metresPerPixel);
        }
        if (grid > 0) {
            return grid;
        }
        double least = FINEST_PIXELS * metresPerPixel;
        double decade = decadeBelow(least);
        return least <= 5 * decade ? 5 * decade : 10 * decade;
    }

    public double angleStep() {
        return enabled ? angle : FREE_ANGLE;
    }

    public boolean toFaces() {
        return enabled && faces;
    }

    private static double decadeBelow(double length) {
        return Math.pow(10, Math.floor(Math.log10(Math.max(length, PhysicsLimits.MIN_SIZE))));
    }
}
