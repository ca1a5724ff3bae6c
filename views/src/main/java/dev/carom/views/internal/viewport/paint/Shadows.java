package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.geometry.Box;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.geometry.Plane;
import dev.carom.geometry.Shape;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.pick.Drawable;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Blob shadows straight below the nearest bodies, as a cue for their height. */
final class Shadows {
    private static final int MAX_DRAWN = 250;

    /** Every ball is tried against every collider in view, so a scene with more of those gets no shadows. */
    private static final int MAX_GROUNDS = 1500;

    private static final double MIN_RADIUS_IN_PIXELS = 4;

    /** A shadow is gone when its ball is this many radii above the ground. */
    private static final double REACH = 14;

    private static final int SIDES = 12;
    private static final Vec3 DOWN = Vec3.Y.negated();
    private static final long PAINT = Paint.fading(0xff040812);

    private Shadows() {}

    static void draw(Clipper clipper, VisibleScene visible, BodyCuller culler, List<Drawable> grounds) {
        // In a crowd the floor hardly shows, and shadows under only some of the balls would mislead.
        double strength = Math.min(1, 4.0 * (MAX_DRAWN - culler.count) / MAX_DRAWN)
                * (visible.renderOptions().palette() == Palette.DARK ? 0.8 : 0.5);
        FrameBodies bodies = visible.frame().bodies();
        for (int rank = 0; rank < culler.count && strength > 0 && grounds.size() <= MAX_GROUNDS; rank++) {
            int body = culler.bodies[rank];
            Aabb bounds = bodies.bounds(body);
            double radius =
                    Math.max(bounds.halfExtents().x(), bounds.halfExtents().z());
            if (culler.places[BodyCuller.STRIDE * body + 2] >= MIN_RADIUS_IN_PIXELS) {
                below(bounds.center().with(1, bounds.min().y() + radius), radius, grounds)
                        .ifPresent(hit -> spot(clipper, hit, radius, strength, semiAxes(bodies, body)));
            }
        }
    }

    /** Returns the first thing under a ball, if it is flat, faces up and is broad enough to carry the spot. */
    private static Optional<Hit> below(Vec3 centre, double radius, List<Drawable> grounds) {
        Aabb drop = new Aabb(centre.plus(DOWN.times(REACH * radius)), centre);
        Optional<Hit> first = Optional.empty();
        double distance = REACH * radius;
        for (Drawable ground : grounds) {
            Optional<Hit> hit = ground.bounds().overlaps(drop)
                    ? Geometry.raycast(ground.shape(), ground.pose(), centre, DOWN, distance)
                    : Optional.empty();
            if (hit.isPresent() && hit.get().distance() > 0) {
                distance = hit.get().distance();
                first = hit.filter(found -> found.normal().y() > 0.5 && carries(ground, found, radius));
            }
        }
        return first;
    }

    private static boolean carries(Drawable ground, Hit hit, double radius) {
        if (!(ground.shape() instanceof Box box)) {
            return ground.shape() instanceof Plane;
        }
        Vec3 room = box.halfExtents().minus(ground.pose().toLocal(hit.point()).abs());
        return IntStream.range(0, 3)
                        .filter(axis -> room.get(axis) >= 0.9 * radius)
                        .count()
                == 2;
    }

    /** Returns the half axes, in the world, of the ellipsoid that stands for a body. */
    private static List<Vec3> semiAxes(FrameBodies bodies, int body) {
        Shape shape = bodies.shape(body);
        Vec3 half = shape.bounds(Pose.IDENTITY).halfExtents().times(shape instanceof Box ? 1.3 : 1);
        return IntStream.range(0, 3)
                .mapToObj(axis -> bodies.rotation(body).rotate(Vec3.ZERO.with(axis, half.get(axis))))
                .toList();
    }

    /** Returns an ellipsoid's support point: Σ (a·d) a / √Σ (a·d)², over its half axes a. */
    private static Vec3 support(List<Vec3> semiAxes, Vec3 direction) {
        Vec3 sum =
                semiAxes.stream().map(axis -> axis.times(axis.dot(direction))).reduce(Vec3.ZERO, Vec3::plus);
        return sum.times(1 / Math.sqrt(Math.max(1e-18, sum.dot(direction))));
    }

    private static void spot(Clipper clipper, Hit hit, double radius, double strength, List<Vec3> semiAxes) {
        double height = Math.max(0, hit.distance() / radius - 1) / (REACH - 1);
        double opacity = strength * (1 - height) * (1 - height);
        Vec3 across = hit.normal().cross(Vec3.Z).normalized();
        Vec3 other = hit.normal().cross(across);
        clipper.forget();
        for (int side = 0; side < SIDES; side++) {
            double angle = 2 * Math.PI * side / SIDES;
            Vec3 rim = support(semiAxes, across.times(Math.cos(angle)).plus(other.times(Math.sin(angle))));
            clipper.vertex(hit.point()
                    .plus(rim.minus(hit.normal().times(rim.dot(hit.normal()))).times(1.35 + 0.6 * height)));
        }
        int middle = clipper.vertex(hit.point());
        for (int side = 0; side < SIDES; side++) {
            clipper.triangle(clipper.drawList.translucent, PAINT, middle, side, (side + 1) % SIDES, opacity, 0, 0);
        }
    }
}
