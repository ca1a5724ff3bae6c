package dev.carom.views.internal.tools.snap;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;
import java.util.Optional;

/** Where the pointer is in the view, and what the keys held with it ask for. */
public record PointerState(Camera camera, double x, double y, Snapping snapping, boolean shift, NumericInput typed) {
    /** Plane hits beyond this many camera distances are ignored: near the horizon one pixel spans too much. */
    private static final double FURTHEST = 30;

    /** The snap distance to a face, in pixels. */
    private static final double REACH_PIXELS = 7;

    public PointerState(Camera camera, double x, double y, Snapping snapping, boolean shift) {
        this(camera, x, y, snapping, shift, NumericInput.NOTHING);
    }

    public PointerState with(NumericInput numbers) {
        return new PointerState(camera, x, y, snapping, shift, numbers);
    }

    public PointerState movedBy(double right, double down) {
        return new PointerState(camera, x + right, y + down, snapping, shift, typed);
    }

    public Ray ray() {
        return camera.ray(x, y);
    }

    /** Returns where the pointer is on a plane. */
    public Optional<Vec3> onPlane(Vec3 point, Vec3 normal) {
        double limit = FURTHEST * Math.max(camera.distance(), point.distanceTo(camera.eye()));
        if (!camera.orthographic()) {
            return ray().meetPlane(point, normal).filter(met -> met.distanceTo(camera.eye()) < limit);
        }
        // Parallel rays meet a plane wherever they start.
        Ray ray = ray();
        double rate = ray.direction().dot(normal);
        return Math.abs(rate) < 1e-6
                ? Optional.empty()
                : Optional.of(ray.at(point.minus(ray.origin()).dot(normal) / rate));
    }

    /** Returns how far along a line the pointer is. */
    public Optional<Double> onLine(Vec3 point, Vec3 direction) {
        Vec3 facing = Axes.across(camera.directionTo(point), direction).normalized();
        return onPlane(point, facing).map(met -> met.minus(point).dot(direction));
    }

    /** Returns the grid's step for something at a point. */
    public double step(Vec3 point) {
        return snapping.step(camera.metresPerPixel(point));
    }

    /** Returns from how many metres away a face attracts something at a point. */
    public double reach(Vec3 point) {
        return REACH_PIXELS * camera.metresPerPixel(point);
    }

    public double pixelsFrom(PointerState other) {
        return Math.hypot(x - other.x, y - other.y);
    }
}
