package dev.carom.debug.internal.analysis;

import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.List;

/**
 * All that is known of one contact in one tick.
 *
 * @param point the deepest of the manifold's points
 * @param normal from b toward a
 * @param frictionImpulse on a; b gets the opposite
 * @param velocityChangeA what this contact's impulses alone did to a's velocity
 * @param pushShareA the part of an overlap that a gives way, from 0 to 1; b takes the rest
 * @param age the ticks since they began to touch, 0 in the first
 */
public record ContactRow(
        ColliderId a,
        ColliderId b,
        String nameA,
        String nameB,
        Vec3 point,
        List<Vec3> points,
        Vec3 normal,
        double depth,
        double normalImpulse,
        Vec3 frictionImpulse,
        Vec3 velocityChangeA,
        Vec3 velocityChangeB,
        double pushShareA,
        long age,
        boolean trigger) {
    /** Returns the same contact with a and b exchanged. */
    public ContactRow reversed() {
        return new ContactRow(
                b,
                a,
                nameB,
                nameA,
                point,
                points,
                normal.negated(),
                depth,
                normalImpulse,
                frictionImpulse.negated(),
                velocityChangeB,
                velocityChangeA,
                trigger ? 0 : 1 - pushShareA,
                age,
                trigger);
    }
}
