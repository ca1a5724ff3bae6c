package dev.carom.views.internal.viewport.camera;

/** A place in the view, from its top left corner, and how many metres ahead of the eye it lies. */
public record Pixel(double x, double y, double depth) {
    public double distanceTo(double otherX, double otherY) {
        return Math.hypot(x - otherX, y - otherY);
    }
}
