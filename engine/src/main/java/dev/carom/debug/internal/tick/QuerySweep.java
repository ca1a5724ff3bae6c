package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.geometry.Separation;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.stream.internal.TickOutput.ReportedQuery;
import java.util.Optional;

/** Repeats a game's query against one collider, whatever its mask. */
public final class QuerySweep {
    /** In metres. */
    private static final double TOUCH = 1e-5;

    private static final int MAX_ROUNDS = 200;
    private static final int SEARCH_ROUNDS = 40;

    private QuerySweep() {}

    public static boolean isFinite(ReportedQuery query) {
        return query.from().distanceTo(query.to()) <= PhysicsLimits.MAX_COORDINATE
                && query.rotation().isFinite();
    }

    /** Finds where it first meets a collider. A shape other than a sphere goes by conservative advancement. */
    public static Optional<Hit> firstHit(ReportedQuery query, PosedCollider target) {
        double length = query.from().distanceTo(query.to());
        if (query.shape() instanceof Sphere sphere) {
            return Geometry.sphereCast(
                    target.shape(),
                    target.pose(),
                    query.from(),
                    length > 0 ? query.to().minus(query.from()) : Vec3.Y,
                    length,
                    sphere.radius());
        }
        double distance = 0;
        for (int round = 0; round < MAX_ROUNDS && distance <= length; round++) {
            Separation apart = separation(query, length > 0 ? distance / length : 0, target);
            if (apart.gap() <= TOUCH) {
                return Optional.of(new Hit(distance, apart.point(), apart.normal()));
            }
            // A convex target lies behind the plane of its nearest point, so only the approach along the normal counts.
            double closing = target.shape() instanceof TriangleMesh || length == 0
                    ? 1
                    : apart.normal().dot(query.from().minus(query.to())) / length;
            distance += apart.gap() / Math.max(0, closing);
        }
        return Optional.empty();
    }

    /** Returns the least gap along the way. That of a shape other than a sphere is found by ternary search. */
    public static double gap(ReportedQuery query, PosedCollider target) {
        Vec3 path = query.to().minus(query.from());
        if (query.shape() instanceof Sphere sphere) {
            Pose middle = new Pose(
                    query.from().lerp(query.to(), 0.5),
                    path.length() > 0 ? Quat.between(Vec3.Y, path.normalized()) : Quat.IDENTITY);
            return Geometry.separation(
                            new Capsule(sphere.radius(), path.length() + 2 * sphere.radius()),
                            middle,
                            target.shape(),
                            target.pose())
                    .gap();
        }
        double low = 0;
        double high = 1;
        for (int round = 0; round < SEARCH_ROUNDS; round++) {
            double third = (high - low) / 3;
            if (separation(query, low + third, target).gap()
                    <= separation(query, high - third, target).gap()) {
                high -= third;
            } else {
                low += third;
            }
        }
        return separation(query, low, target).gap();
    }

    private static Separation separation(ReportedQuery query, double fraction, PosedCollider target) {
        return Geometry.separation(
                query.shape(),
                new Pose(query.from().lerp(query.to(), fraction), query.rotation()),
                target.shape(),
                target.pose());
    }
}
