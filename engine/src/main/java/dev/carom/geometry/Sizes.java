package dev.carom.geometry;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.List;

/** Checks and bounds that the shapes share. */
final class Sizes {
    static final Aabb EVERYWHERE = Aabb.around(Vec3.ZERO, Vec3.all(Double.POSITIVE_INFINITY));

    private Sizes() {}

    static void require(String name, double size) {
        if (!(size >= 0 && Double.isFinite(size))) {
            throw new IllegalArgumentException(name + " must be finite and at least 0, but is " + size);
        }
    }

    static void requireFinite(String name, List<Vec3> points) {
        for (int i = 0; i < points.size(); i++) {
            if (!points.get(i).isFinite()) {
                throw new IllegalArgumentException(name + " " + i + " must be finite, but is " + points.get(i));
            }
        }
    }

    static Aabb bounds(List<Vec3> localPoints, Pose pose) {
        Vec3 min = localPoints.isEmpty() ? pose.position() : pose.toWorld(localPoints.get(0));
        Vec3 max = min;
        for (Vec3 local : localPoints) {
            Vec3 point = pose.toWorld(local);
            min = min.min(point);
            max = max.max(point);
        }
        return new Aabb(min, max);
    }
}
