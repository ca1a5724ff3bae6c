package dev.carom.physics.internal.body;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Vec3;
import dev.carom.physics.PathMode;
import java.util.List;

/** Finds points along a {@link KinematicPath}, without allocating. */
public final class Polylines {
    private Polylines() {}

    /** Writes the position after a distance along at least one point. */
    public static Vec3d pointAt(List<Vec3> points, PathMode mode, double distance, Vec3d out) {
        int legs = mode == PathMode.LOOP ? points.size() : points.size() - 1;
        double length = 0;
        for (int leg = 0; leg < legs; leg++) {
            length += leg(points, leg, out).length();
        }
        double left = length == 0
                ? 0
                : switch (mode) {
                    case ONCE -> Math.min(distance, length);
                    case LOOP -> distance % length;
                    case PING_PONG -> length - Math.abs(distance % (2 * length) - length);
                };
        for (int leg = 0; leg < legs; leg++) {
            double legLength = leg(points, leg, out).length();
            if (left < legLength) {
                Vec3 start = points.get(leg);
                return out.scale(left / legLength).add(start.x(), start.y(), start.z());
            }
            left -= legLength;
        }
        return out.set(points.get(legs % points.size()));
    }

    private static Vec3d leg(List<Vec3> points, int leg, Vec3d out) {
        Vec3 start = points.get(leg);
        return out.set(points.get((leg + 1) % points.size())).add(-start.x(), -start.y(), -start.z());
    }
}
