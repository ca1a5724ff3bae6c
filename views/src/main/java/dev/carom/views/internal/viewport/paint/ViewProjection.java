package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;

/**
 * A camera with its derived values cached for hot loops. In view space x is right, y up and z ahead, in metres from
 * the eye.
 */
final class ViewProjection {
    final double width;
    final double height;
    final double near;
    final boolean orthographic;
    final Vec3 right;
    final Vec3 up;
    final Vec3 forward;

    private final Vec3 eye;
    private final double focalLength;
    private final double perFocal;
    private final double flatPixel;
    private final double flatScale;

    ViewProjection(Camera camera) {
        width = camera.width();
        height = camera.height();
        near = camera.near();
        orthographic = camera.orthographic();
        right = camera.right();
        up = camera.up();
        forward = camera.forward();
        eye = camera.eye();
        focalLength = camera.focalLength();
        perFocal = 1 / focalLength;
        flatPixel = camera.distance() / focalLength;
        flatScale = focalLength / camera.distance();
    }

    /** Returns a world point's coordinate along {@link #right}, {@link #up} or {@link #forward}. */
    double along(Vec3 axis, double x, double y, double z) {
        return (x - eye.x()) * axis.x() + (y - eye.y()) * axis.y() + (z - eye.z()) * axis.z();
    }

    Vec3 toView(Vec3 point) {
        return turn(point.minus(eye));
    }

    /** Returns a world direction in view space. */
    Vec3 turn(Vec3 direction) {
        return new Vec3(direction.dot(right), direction.dot(up), direction.dot(forward));
    }

    /** Returns the pixels that a metre covers at a depth. */
    double scale(double depth) {
        return orthographic ? flatScale : focalLength / (depth > near ? depth : near);
    }

    double metresPerPixel(double depth) {
        return orthographic ? flatPixel : depth * perFocal;
    }

    double scale(Vec3 point) {
        return scale(along(forward, point.x(), point.y(), point.z()));
    }

    /** Returns inverse depth from 0 (far) to 1, which interpolates linearly in screen space. */
    double nearness(double depth) {
        double nearness = orthographic ? 0.5 + 0.5 * depth / near : near / (depth > near ? depth : near);
        return nearness < 1e-7 ? 1e-7 : nearness > 0.999 ? 0.999 : nearness;
    }

    /** Returns the square of the tangent of the angle between the line of sight and the ray through a pixel. */
    double slantSquared(double x, double y) {
        double dx = x - width / 2;
        double dy = y - height / 2;
        return orthographic ? 0 : (dx * dx + dy * dy) * perFocal * perFocal;
    }

    /** Returns whether a ball in view space may show. It errs toward yes, but says no to NaN. */
    boolean sees(double x, double y, double z, double radius) {
        double reach = orthographic ? flatPixel : (z + radius) * perFocal;
        return z + radius > near
                && Math.abs(x) - radius <= reach * width / 2
                && Math.abs(y) - radius <= reach * height / 2;
    }

    boolean sees(Vec3 point, double radius) {
        Vec3 view = toView(point);
        return sees(view.x(), view.y(), view.z(), radius);
    }

    /** Returns the planes around the view, a little outside it, as a, b, c, d with ax + by + cz + d ≥ 0 inside. */
    double[][] walls() {
        double halfWidth = width / 2 + 8;
        double halfHeight = height / 2 + 8;
        double slope = orthographic ? 0 : perFocal;
        double offset = orthographic ? flatPixel : 0;
        return new double[][] {
            {0, 0, 1, -near},
            {1, 0, slope * halfWidth, offset * halfWidth},
            {-1, 0, slope * halfWidth, offset * halfWidth},
            {0, 1, slope * halfHeight, offset * halfHeight},
            {0, -1, slope * halfHeight, offset * halfHeight}
        };
    }
}
