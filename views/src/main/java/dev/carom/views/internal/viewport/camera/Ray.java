package dev.carom.views.internal.viewport.camera;

import dev.carom.math.Vec3;
import java.util.Optional;

/** A half line. The direction has length 1. */
public record Ray(Vec3 origin, Vec3 direction) {
    public Vec3 at(double distance) {
        return origin.plus(direction.times(distance));
    }

    /** Returns where the ray meets a plane, unless it runs along the plane or away from it. */
    public Optional<Vec3> meetPlane(Vec3 point, Vec3 normal) {
        double distance = point.minus(origin).dot(normal) / direction.dot(normal);
        return distance >= 0 && Double.isFinite(distance) ? Optional.of(at(distance)) : Optional.empty();
    }
}
