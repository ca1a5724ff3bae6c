package dev.carom.geometry;

import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.Pieces;
import dev.carom.geometry.internal.Proximity;
import dev.carom.geometry.internal.Separations;
import dev.carom.geometry.internal.SphereSweep;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.Optional;

/** Pure tests on placed shapes. Everything is in world space, and any thread may call them. */
public final class Geometry {
    /** A cast with no limit goes this far, in metres. */
    private static final double ENDLESS = 1e15;

    private Geometry() {}

    /**
     * Returns how shape a lies to shape b. In an overlap, the gap is minus the shortest move that parts them.
     *
     * <p>A mesh answers with its nearest or deepest triangle, and a mesh with no triangle with a gap of infinity. Two
     * endless solids that no move can part give minus infinity.
     */
    public static Separation separation(Shape a, Pose poseA, Shape b, Pose poseB) {
        return Separations.between(a, poseA, b, poseB);
    }

    /**
     * Returns where a ray first meets a shape. A ray that starts inside it hits at distance 0.
     *
     * @param direction of any length
     * @param maxDistance how far to look; may be infinite
     */
    public static Optional<Hit> raycast(Shape shape, Pose pose, Vec3 origin, Vec3 direction, double maxDistance) {
        return sphereCast(shape, pose, origin, direction, maxDistance, 0);
    }

    /**
     * Returns where a moving sphere first touches a shape. One that starts in touch hits at distance 0.
     *
     * @param origin where the sphere's centre starts
     * @param direction of any length; with none, only the start is tested
     * @param maxDistance how far the centre moves; may be infinite
     */
    public static Optional<Hit> sphereCast(
            Shape shape, Pose pose, Vec3 origin, Vec3 direction, double maxDistance, double radius) {
        Sizes.require("A cast's radius", radius);
        double length = Math.min(maxDistance, ENDLESS);
        Sizes.require("A cast's distance", length);
        Vec3 start = pose.toLocal(origin);
        Vec3 path = pose.rotation().inverse().rotate(direction.normalized()).times(length);
        return castLocally(shape, start, path, length, radius)
                .map(hit -> new Hit(
                        hit.distance(),
                        pose.toWorld(hit.point()),
                        pose.rotation().rotate(hit.normal())));
    }

    private static Optional<Hit> castLocally(Shape shape, Vec3 start, Vec3 path, double length, double radius) {
        IntList pieces = new IntList();
        Pieces.alongSegment(shape, start.x(), start.y(), start.z(), path.x(), path.y(), path.z(), radius, pieces);
        Proximity touch = new Proximity();
        Optional<Hit> first = Optional.empty();
        double earliest = Double.POSITIVE_INFINITY;
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < pieces.size(); i++) {
            double time = SphereSweep.cast(
                    shape, pieces.get(i), start.x(), start.y(), start.z(), path.x(), path.y(), path.z(), radius, touch);
            if (time >= 0 && (time < earliest || (time == earliest && touch.distance < nearest))) {
                earliest = time;
                nearest = touch.distance;
                Vec3 normal = new Vec3(touch.nx, touch.ny, touch.nz);
                Vec3 point = start.plus(path.times(time)).minus(normal.times(touch.distance));
                first = Optional.of(new Hit(time * length, point, normal));
            }
        }
        return first;
    }
}
