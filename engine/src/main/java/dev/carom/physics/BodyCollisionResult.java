package dev.carom.physics;

import dev.carom.math.Vec3;

/**
 * What a contact does to one of its two bodies.
 *
 * @param normal from the other toward this body
 */
public record BodyCollisionResult(Vec3 linearVelocityChange, Vec3 angularVelocityChange, Vec3 normal) {}
