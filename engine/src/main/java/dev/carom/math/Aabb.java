package dev.carom.math;

/** A box aligned with the world's axes, given by its lowest and highest corners. */
public record Aabb(Vec3 min, Vec3 max) {
    public static Aabb around(Vec3 center, Vec3 halfExtents) {
        return new Aabb(center.minus(halfExtents), center.plus(halfExtents));
    }

    public Vec3 center() {
        return min.plus(max).times(0.5);
    }

    public Vec3 halfExtents() {
        return max.minus(min).times(0.5);
    }

    public Aabb union(Aabb other) {
        return new Aabb(min.min(other.min), max.max(other.max));
    }

    /** Returns the box with every face moved outward by a margin. */
    public Aabb grown(double margin) {
        return new Aabb(min.minus(Vec3.all(margin)), max.plus(Vec3.all(margin)));
    }

    /** Tells whether a point is inside the box or on it. */
    public boolean contains(Vec3 point) {
        return overlaps(new Aabb(point, point));
    }

    /** Tells whether two boxes share a point. */
    public boolean overlaps(Aabb other) {
        return min.x() <= other.max.x()
                && other.min.x() <= max.x()
                && min.y() <= other.max.y()
                && other.min.y() <= max.y()
                && min.z() <= other.max.z()
                && other.min.z() <= max.z();
    }

    /** Tells whether the box is bounded. A plane's is not. */
    public boolean isFinite() {
        return min.isFinite() && max.isFinite();
    }
}
