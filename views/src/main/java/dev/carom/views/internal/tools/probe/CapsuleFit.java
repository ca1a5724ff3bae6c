package dev.carom.views.internal.tools.probe;

import dev.carom.geometry.Capsule;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.Neighbour;
import dev.carom.views.internal.tools.snap.NeighbourOverlap;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.SurfacePoint;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a player's capsule stands at one place.
 *
 * @param ground the normal of what it stands on, if anything is under it
 * @param overlaps what leaves it no room, deepest first
 */
record CapsuleFit(WorldShape body, Optional<Vec3> ground, List<NeighbourOverlap> overlaps) {
    /** Metres that the capsule climbs without being blocked, as a character's controller does on stairs. */
    private static final double STEP_HEIGHT = CharacterController.DEFAULT.stepHeight();

    /** How far down it looks for ground, in its own heights. */
    private static final double LONGEST_FALL = 50;

    /** Stands a capsule on the ground under a point, or on a step just above it. Over nothing, it stays there. */
    static CapsuleFit at(Vec3 feet, Capsule capsule, NearbyColliders nearby) {
        double radius = capsule.radius();
        double climb = Math.min(STEP_HEIGHT, capsule.height() / 4);
        double reach = LONGEST_FALL * capsule.height();
        Vec3 start = feet.plus(Vec3.Y.times(radius + climb));
        Aabb shaft = new Aabb(start.minus(Vec3.Y.times(reach)), start).grown(radius);
        List<Neighbour> near = nearby.collidersNear(shaft);
        // A mesh that the sphere starts in hides the floor of the same mesh, which a ray still finds.
        Optional<Hit> hit = Stream.concat(
                        cast(near, start, reach, radius),
                        cast(near, start, reach, 0)
                                .map(ray -> new Hit(ray.distance() - radius, ray.point(), ray.normal())))
                .min(Comparator.comparingDouble(Hit::distance));
        Vec3 standing = feet.plus(
                Vec3.Y.times(hit.map(found -> climb - found.distance()).orElse(0.0)));
        WorldShape body = new WorldShape(capsule, Pose.at(standing.plus(Vec3.Y.times(capsule.height() / 2))));
        return new CapsuleFit(body, hit.map(found -> faceAt(found, nearby)), nearby.overlaps(body));
    }

    /** On the edge of a step the contact leans, but the step is level. */
    private static Vec3 faceAt(Hit hit, NearbyColliders nearby) {
        Vec3 justInside = hit.point().minus(hit.normal().with(1, -10).times(1e-3));
        return nearby.under(justInside).map(SurfacePoint::normal).orElse(hit.normal());
    }

    private static Stream<Hit> cast(List<Neighbour> near, Vec3 start, double reach, double radius) {
        return near.stream()
                .map(Neighbour::placed)
                .flatMap(other ->
                        Geometry.sphereCast(other.shape(), other.pose(), start, Vec3.Y.negated(), reach, radius)
                                .stream())
                .filter(hit -> hit.distance() > 0 && hit.normal().y() > 1e-6);
    }

    boolean fits() {
        return overlaps.isEmpty();
    }

    Vec3 feet() {
        return body.pose().position().with(1, body.bounds().min().y());
    }

    String verdict(NearbyColliders nearby) {
        if (!fits()) {
            NeighbourOverlap deepest = overlaps.get(0);
            return "Blocked: " + Rounding.metres(deepest.depth()) + " into " + nearby.nameOf(deepest.neighbour());
        }
        return ground.map(normal -> Math.round(Math.toDegrees(Math.acos(Math.min(1, normal.y())))))
                .map(slope -> slope == 0 ? "Fits" : "Fits, on a slope of " + slope + "°")
                .orElse("Fits, with no ground under it");
    }
}
