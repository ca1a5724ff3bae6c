package dev.carom.views.internal.tools.probe;

import dev.carom.geometry.Geometry;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.Neighbour;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.SurfacePoint;
import dev.carom.views.internal.viewport.camera.Camera;
import java.util.List;

/** Where a test ball starts, and how fast. */
record BallLaunch(Vec3 position, Vec3 velocity) {
    /** A drag of one metre throws at this many metres a second. */
    static final double SPEED_PER_METRE = 2;

    /** A shot covers the way to what it is aimed at in this many seconds. */
    private static final double SHOT_SECONDS = 0.4;

    /** Returns a ball at rest over the pointer's spot: at a height, or lower if a ceiling is in the way. */
    static BallLaunch dropped(PointerState pointer, double radius, double height, NearbyColliders nearby) {
        SurfacePoint spot = nearby.spotAt(pointer);
        if (!spot.bears()) {
            return new BallLaunch(spot.point(), Vec3.ZERO);
        }
        Vec3 resting = spot.point().plus(spot.normal().times(1.01 * radius));
        Aabb shaft = new Aabb(resting, resting.plus(Vec3.Y.times(height))).grown(radius);
        double free = nearby.collidersNear(shaft).stream()
                .map(Neighbour::placed)
                .flatMap(other ->
                        Geometry.sphereCast(other.shape(), other.pose(), resting, Vec3.Y, height, radius).stream())
                .filter(hit -> hit.normal().y() < 0)
                .mapToDouble(hit -> 0.99 * hit.distance())
                .min()
                .orElse(height);
        return new BallLaunch(resting.plus(Vec3.Y.times(free)), Vec3.ZERO);
    }

    /** Returns a ball that flies from just before the eye toward the pointer's spot. */
    static BallLaunch shot(PointerState pointer, NearbyColliders nearby) {
        Vec3 target = nearby.spotAt(pointer).point();
        Camera camera = pointer.camera();
        double range = camera.orthographic() ? camera.distance() / 2 : 0.7 * target.distanceTo(camera.eye());
        // From a little below the line of sight, so that the path is no mere dot.
        Vec3 from = target.minus(pointer.ray().direction().times(range))
                .minus(camera.up().times(0.04 * range));
        return new BallLaunch(from, target.minus(from).times(1 / SHOT_SECONDS));
    }

    /** Returns this launch thrown the way that the pointer was dragged: over the level, or in a side view's plane. */
    BallLaunch thrown(PointerState start, PointerState pointer, Vec3 spot) {
        Vec3 view = start.camera().directionTo(spot);
        Vec3 normal = Math.abs(view.y()) > 0.1 ? Vec3.Y : view;
        return start.onPlane(spot, normal)
                .flatMap(from ->
                        pointer.onPlane(spot, normal).map(to -> to.minus(from).times(SPEED_PER_METRE)))
                .map(speed -> new BallLaunch(position, speed))
                .orElse(this);
    }

    List<Record> ball(double radius, double bounciness) {
        return List.of(
                LocalTransform.at(position),
                new PhysicsRadius(radius),
                PhysicsBody.DEFAULT.withBounciness(bounciness),
                PhysicsVelocity.DEFAULT.withLinear(velocity));
    }
}
