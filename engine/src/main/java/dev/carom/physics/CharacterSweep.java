package dev.carom.physics;

import dev.carom.math.Vec3;

/**
 * One sweep of a character's capsule, as far as it got.
 *
 * @param hit what stopped it; its entity is null and its static id 0 if nothing did
 * @param point on the collider that was hit
 * @param normal from that collider toward the character
 */
public record CharacterSweep(Kind kind, Vec3 from, Vec3 to, ColliderId hit, Vec3 point, Vec3 normal) {
    /** What a sweep was for. */
    public enum Kind {
        /** Out of an overlap. */
        DEPENETRATE,
        /** Along with the ground. */
        CARRY,
        WALK,
        /** Along what the sweep before it hit. */
        SLIDE,
        STEP_UP,
        STEP_DOWN,
        /** Down or up, by its fall or jump. */
        FALL,
        /** Back down to the ground, after a crest or a step down. */
        SNAP
    }

    public boolean hasHit() {
        return hit.isRegistryStatic() || !hit.entity().isNull();
    }
}
