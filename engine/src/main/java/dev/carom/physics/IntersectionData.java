package dev.carom.physics;

import dev.carom.math.Vec3;

/**
 * How two shapes overlap.
 *
 * @param normal1 from the second toward the first: the way that pushes the first out
 * @param normal2 its opposite
 */
public record IntersectionData(Vec3 contactPoint, double penetrationDepth, Vec3 normal1, Vec3 normal2) {
    /** Returns the same overlap with the two shapes in the other order. */
    public IntersectionData inverse() {
        return new IntersectionData(contactPoint, penetrationDepth, normal2, normal1);
    }
}
