package dev.carom.views.internal.viewport.look;

import dev.carom.math.Vec3;

/**
 * A cutting plane across one of the world's axes. It removes what lies above the offset, or below it when flipped.
 * A body goes whole, by its centre.
 *
 * @param axis 0, 1 or 2 for X, Y or Z
 */
public record CutPlane(int axis, double offset, boolean flipped) {
    /** Removes nothing. */
    public static final CutPlane NONE = new CutPlane(1, Double.POSITIVE_INFINITY, false);

    public boolean isOn() {
        return Double.isFinite(offset);
    }

    /** Returns the unit direction toward the removed side. */
    public Vec3 normal() {
        return Vec3.ZERO.with(axis, flipped ? -1 : 1);
    }

    /** Returns how far a point lies on the removed side. It is negative for a point that stays. */
    public double beyond(double x, double y, double z) {
        double along = (axis == 0 ? x : axis == 1 ? y : z) - offset;
        return flipped ? -along : along;
    }

    public double beyond(Vec3 point) {
        return beyond(point.x(), point.y(), point.z());
    }
}
