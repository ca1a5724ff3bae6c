package dev.carom.scene.internal.levels.common;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/** An affine transform, as three basis vectors and an origin. It can scale, mirror and shear. */
public record Affine(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
    public static final Affine IDENTITY = at(Vec3.ZERO);

    public static Affine at(Vec3 origin) {
        return new Affine(Vec3.X, Vec3.Y, Vec3.Z, origin);
    }

    public static Affine of(Pose pose) {
        return of(pose.position(), pose.rotation(), Vec3.all(1));
    }

    /** Returns the transform that scales, then turns, then moves. */
    public static Affine of(Vec3 origin, Quat rotation, Vec3 scale) {
        return new Affine(
                rotation.rotate(Vec3.X).times(scale.x()),
                rotation.rotate(Vec3.Y).times(scale.y()),
                rotation.rotate(Vec3.Z).times(scale.z()),
                origin);
    }

    public static Affine scaling(Vec3 scale) {
        return of(Vec3.ZERO, Quat.IDENTITY, scale);
    }

    public Vec3 direction(Vec3 local) {
        return x.times(local.x()).plus(y.times(local.y())).plus(z.times(local.z()));
    }

    public Vec3 point(Vec3 local) {
        return direction(local).plus(origin);
    }

    /** Returns the transform of a child whose own is relative to this one. */
    public Affine times(Affine child) {
        return new Affine(direction(child.x), direction(child.y), direction(child.z), point(child.origin));
    }

    /** Returns the transform that undoes this one. Its numbers are not finite if this one is flat. */
    public Affine inverse() {
        double factor = 1 / x.cross(y).dot(z);
        Vec3 first = y.cross(z).times(factor);
        Vec3 second = z.cross(x).times(factor);
        Vec3 third = x.cross(y).times(factor);
        Affine basis = new Affine(
                new Vec3(first.x(), second.x(), third.x()),
                new Vec3(first.y(), second.y(), third.y()),
                new Vec3(first.z(), second.z(), third.z()),
                Vec3.ZERO);
        return basis.withOrigin(basis.direction(origin).negated());
    }

    /** Tells whether two transforms agree as far as a level's 32-bit floats can tell. */
    public boolean isNear(Affine other) {
        return x.distanceTo(other.x) + y.distanceTo(other.y) + z.distanceTo(other.z) < 1e-6 * scale().length()
                && origin.distanceTo(other.origin) < 1e-6 + 1e-8 * origin.length();
    }

    public Affine withOrigin(Vec3 other) {
        return new Affine(x, y, z, other);
    }

    /** Returns the length of each axis. */
    public Vec3 scale() {
        return new Vec3(x.length(), y.length(), z.length());
    }

    public boolean isMirrored() {
        return x.cross(y).dot(z) < 0;
    }

    public boolean isFinite() {
        return scale().isFinite() && origin.isFinite();
    }

    public Pose pose() {
        return new Pose(origin, rotation());
    }

    /**
     * Returns the rotation that keeps the direction of Y, along which capsules, cylinders and planes stand, and comes
     * closest on X. What is left over, a mirror image included, is in {@link #scaleAndShear}.
     */
    public Quat rotation() {
        Vec3 up = y.length() > 0 ? y.normalized() : z.cross(x).normalized();
        Vec3 right = x.minus(up.times(x.dot(up)));
        right = right.length() > 1e-9 * x.length()
                ? right.normalized()
                : up.cross(z).normalized();
        if (up.length() == 0 || right.length() == 0) {
            return up.length() == 0 ? Quat.IDENTITY : Quat.between(Vec3.Y, up);
        }
        return quaternion(right, up, right.cross(up));
    }

    /** Returns what remains of this transform when its pose is taken away. */
    public Affine scaleAndShear() {
        Quat back = rotation().inverse();
        return new Affine(back.rotate(x), back.rotate(y), back.rotate(z), Vec3.ZERO);
    }

    /** Rotation matrix to quaternion by Shepperd's method, which picks the best conditioned of four formulas. */
    private static Quat quaternion(Vec3 x, Vec3 y, Vec3 z) {
        double trace = x.x() + y.y() + z.z();
        double largest = Math.max(x.x(), Math.max(y.y(), z.z()));
        Quat scaled;
        if (trace >= largest) {
            scaled = new Quat(y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + trace);
        } else if (x.x() == largest) {
            scaled = new Quat(1 + 2 * largest - trace, x.y() + y.x(), z.x() + x.z(), y.z() - z.y());
        } else if (y.y() == largest) {
            scaled = new Quat(x.y() + y.x(), 1 + 2 * largest - trace, y.z() + z.y(), z.x() - x.z());
        } else {
            scaled = new Quat(z.x() + x.z(), y.z() + z.y(), 1 + 2 * largest - trace, x.y() - y.x());
        }
        return scaled.normalized();
    }
}
