package dev.carom.views.internal.tools.snap;

import dev.carom.geometry.Capsule;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Sphere;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.Optional;

/**
 * Where the pointer meets the scene.
 *
 * @param on what lies there; empty on the ground's grid and in the air
 * @param bears whether something put here rests on it, and is not centred on it
 */
public record SurfacePoint(Vec3 point, Vec3 normal, Optional<Neighbour> on, boolean bears) {
    /** Returns the nearest point of the same plane whose two other coordinates are on a grid. */
    public Vec3 onGrid(double step) {
        int up = Axes.nearest(normal);
        Vec3 snapped = point;
        for (int axis : new int[] {(up + 1) % 3, (up + 2) % 3}) {
            snapped = snapped.with(axis, Rounding.toStep(point.get(axis), step));
        }
        return snapped.with(up, point.get(up) - snapped.minus(point).dot(normal) / normal.get(up));
    }

    /** Returns whether the surface is flat around here, so that a nearby point of its plane is on it too. */
    public boolean isFlat() {
        return on.map(neighbour -> neighbour.placed().shape())
                .filter(shape -> shape instanceof Sphere
                        || shape instanceof Capsule
                        || shape instanceof ReverseSphere
                        || (shape instanceof Cylinder && !Axes.isAxis(normal)))
                .isEmpty();
    }

    /** Returns axes of which one is the normal: the world's or the surface's own, where they will do. */
    public Quat axes() {
        if (Axes.isAxis(normal) && (normal.y() == 0 || on.isEmpty())) {
            return Quat.IDENTITY;
        }
        return on.map(neighbour -> neighbour.placed().pose().rotation())
                .filter(rotation -> Axes.isAxis(rotation.inverse().rotate(normal)))
                .filter(rotation -> !Axes.isAxis(Axes.of(rotation, 0)) || !Axes.isAxis(Axes.of(rotation, 1)))
                .orElseGet(() -> Axes.isAxis(normal) ? Quat.IDENTITY : Quat.between(Vec3.Y, normal));
    }
}
