package dev.carom.geometry;

import dev.carom.math.Vec3;

/**
 * How two shapes, a and b, lie to each other. Moving a by {@code normal × −gap} makes them just touch.
 *
 * @param point the point of b's surface that is nearest to a, or deepest in it
 * @param normal the unit direction from b toward a
 * @param gap the distance between the surfaces, negative in an overlap
 */
public record Separation(Vec3 point, Vec3 normal, double gap) {
    /** Returns the same separation with the two shapes exchanged. */
    public Separation reversed() {
        return new Separation(Double.isFinite(gap) ? point.plus(normal.times(gap)) : point, normal.negated(), gap);
    }
}
