package dev.carom.physics.internal.narrowphase;

import dev.carom.physics.BodyType;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.SleepTimers;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.ColliderQuery;

/**
 * Tells whether a block of sleeping bodies would only find its last contacts again. A pile then costs little while
 * other bodies move elsewhere. This saves work and decides nothing, so a snapshot holds none of it.
 */
final class SleepingBlocks {
    private SleepingBlocks() {}

    /** Tells whether a block that slept through the last pass, and has no likely pair, can keep its contact list. */
    static boolean holds(
            PhysicsContext context, ContactBlock block, ColliderBroadphase broadphase, ColliderQuery query) {
        Bodies bodies = context.bodies;
        ContactList contacts = block.contacts;
        for (int contact = 0; contact < contacts.size; contact++) {
            int other = contacts.other(contact);
            boolean isOtherStill = ColliderCodes.isDynamic(other)
                    ? SleepTimers.isSleeper(bodies, other)
                    : contacts.proxies[contact].type != BodyType.KINEMATIC;
            if (!isOtherStill || !SleepTimers.isSleeper(bodies, contacts.self(contact))) {
                return false;
            }
        }
        for (int body = block.first, end = context.end(block); body < end && broadphase.hasKinematics(); body++) {
            if (bodies.isActive(body) && query.isKinematicNear(bodies.swept, body)) {
                return false;
            }
        }
        return true;
    }
}
