package dev.carom.physics;

import dev.carom.math.Vec3;

/**
 * Where a cast met a collider.
 *
 * @param distance how far the line's end or the sphere's centre had come; 0 if it started in touch
 * @param normal from the collider toward the cast
 */
public record CastHit(ColliderId collider, double distance, Vec3 point, Vec3 normal) {}
