package dev.carom.views.internal.viewport.pick;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;

/** The part of the world behind a rectangle of the view. */
final class Frustum {
    private final Camera camera;
    private final double diagonal;
    private final Vec3[] points = new Vec3[4];
    private final Vec3[] inward = new Vec3[4];

    Frustum(Camera camera, double x0, double y0, double x1, double y1) {
        this.camera = camera;
        diagonal = Math.hypot(x1 - x0, y1 - y0);
        Ray topLeft = camera.ray(Math.min(x0, x1), Math.min(y0, y1));
        Ray bottomRight = camera.ray(Math.max(x0, x1), Math.max(y0, y1));
        side(0, topLeft, topLeft.direction().cross(camera.up()));
        side(1, topLeft, topLeft.direction().cross(camera.right()));
        side(2, bottomRight, camera.up().cross(bottomRight.direction()));
        side(3, bottomRight, camera.right().cross(bottomRight.direction()));
    }

    boolean contains(Vec3 point) {
        for (int side = 0; side < 4; side++) {
            if (!(point.minus(points[side]).dot(inward[side]) >= 0)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the rectangle's diagonal spans a length at a point, or a few pixels do. */
    boolean isAsLargeAs(Vec3 point, double length) {
        return length <= (diagonal + 8) * camera.metresPerPixel(point);
    }

    private void side(int side, Ray edge, Vec3 normal) {
        points[side] = edge.origin();
        inward[side] = normal;
    }
}
