package dev.carom.physics;

import dev.carom.math.Vec3;
import java.util.List;

/**
 * A pair that touched in a tick: it overlapped, lay within the slop, or exchanged an impulse.
 *
 * @param a the dynamic one, or else the kinematic one; of two alike, the one with the lower entity index
 * @param point on b's surface, where they met: the deepest of the points
 * @param normal from b toward a
 * @param depth of the overlap when it was detected; 0 for a pair that met during the tick
 * @param impulse along the normal, over the tick. A sleeping pair keeps its last.
 * @param frictionImpulse on a, over the tick
 * @param age the ticks since it began
 * @param pushOutShare a's share of the push that parts an overlap
 * @param points the manifold: up to four points on b's surface
 */
public record Contact(
        ColliderId a,
        ColliderId b,
        Vec3 point,
        Vec3 normal,
        double depth,
        double impulse,
        Vec3 frictionImpulse,
        boolean trigger,
        long age,
        double pushOutShare,
        BodyCollisionResult onA,
        BodyCollisionResult onB,
        List<Vec3> points) {
    public Contact {
        points = List.copyOf(points);
    }

    /** Makes a contact of one point. */
    public Contact(
            ColliderId a,
            ColliderId b,
            Vec3 point,
            Vec3 normal,
            double depth,
            double impulse,
            Vec3 frictionImpulse,
            boolean trigger,
            long age,
            double pushOutShare,
            BodyCollisionResult onA,
            BodyCollisionResult onB) {
        this(
                a,
                b,
                point,
                normal,
                depth,
                impulse,
                frictionImpulse,
                trigger,
                age,
                pushOutShare,
                onA,
                onB,
                List.of(point));
    }
}
