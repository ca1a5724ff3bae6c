package dev.carom.physics.internal;

import dev.carom.physics.BodyType;

/**
 * Tells whether a block of sleepers would only find its last manifold again. A pile then costs little while other bodies
 * move elsewhere. This saves work and decides nothing, so a snapshot holds none of it.
 */
final class Stillness {
    private Stillness() {}

    /** Tells whether a block that slept through the last pass, and has no likely pair, can keep its manifold. */
    static boolean holds(Space space, Block block, Scratch scratch) {
        Bodies bodies = space.bodies;
        ContactList manifold = block.manifold;
        for (int contact = 0; contact < manifold.size; contact++) {
            int other = manifold.other(contact);
            boolean isOtherStill = Codes.isDynamic(other)
                    ? Sleep.isSleeper(bodies, other)
                    : manifold.solids[contact].type != BodyType.KINEMATIC;
            if (!isOtherStill || !Sleep.isSleeper(bodies, manifold.self(contact))) {
                return false;
            }
        }
        for (int body = block.first, end = space.end(block); body < end && space.solids.hasKinematics(); body++) {
            if (bodies.isActive(body) && space.solids.isKinematicNear(bodies.reach, body, scratch)) {
                return false;
            }
        }
        return true;
    }
}
