package dev.carom.debug.internal.analysis;

import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;

/**
 * All that is known of one contact in one tick.
 *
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
        Vec3 normal,
        double depth,
        double normalImpulse,
        Vec3 frictionImpulse,
        Vec3 velocityChangeA,
        Vec3 velocityChangeB,
        double pushShareA,
        long age,
        boolean trigger) {}
