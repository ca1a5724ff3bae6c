package dev.carom.math;

/** A rotation, as a unit quaternion. */
public record Quat(double x, double y, double z, double w) {
    public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

    /** Returns the right-handed turn about an axis, which need not have length 1. */
    public static Quat about(Vec3 axis, double radians) {
        Vec3 part = axis.normalized().times(StrictMath.sin(radians / 2));
        return new Quat(part.x(), part.y(), part.z(), StrictMath.cos(radians / 2)).normalized();
    }

    /** Returns the shortest turn that takes one direction to another. */
    public static Quat between(Vec3 from, Vec3 to) {
        Vec3 start = from.normalized();
        Vec3 end = to.normalized();
        double cosine = start.dot(end);
        if (cosine < -1 + 1e-12) {
            return about(start.cross(Math.abs(start.x()) < 0.5 ? Vec3.X : Vec3.Y), Math.PI);
        }
        Vec3 axis = start.cross(end);
        return new Quat(axis.x(), axis.y(), axis.z(), 1 + cosine).normalized();
    }

    /** Returns the turn about Z, then X, then Y by these angles: the order that Godot and Unity show. */
    public static Quat fromEuler(Vec3 radians) {
        return about(Vec3.Y, radians.y()).times(about(Vec3.X, radians.x())).times(about(Vec3.Z, radians.z()));
    }

    /** Returns the angles that {@link #fromEuler} takes. Looking straight up or down, the angle about Z is 0. */
    public Vec3 toEuler() {
        double sine = 2 * (w * x - y * z);
        if (Math.abs(sine) > 1 - 1e-12) {
            double heading = StrictMath.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z));
            return new Vec3(Math.copySign(Math.PI / 2, sine), heading, 0);
        }
        return new Vec3(
                StrictMath.asin(sine),
                StrictMath.atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y)),
                StrictMath.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z)));
    }

    /** Returns the rotation that applies {@code first} and then this one. */
    public Quat times(Quat first) {
        return new Quat(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    public Vec3 rotate(Vec3 vector) {
        // v + w·t + q × t, with t = 2·q × v.
        double tx = (y * vector.z() - z * vector.y()) * 2;
        double ty = (z * vector.x() - x * vector.z()) * 2;
        double tz = (x * vector.y() - y * vector.x()) * 2;
        return new Vec3(
                vector.x() + tx * w + (y * tz - z * ty),
                vector.y() + ty * w + (z * tx - x * tz),
                vector.z() + tz * w + (x * ty - y * tx));
    }

    public Quat inverse() {
        return new Quat(0 - x, 0 - y, 0 - z, w);
    }

    /** Returns this quaternion at length 1, or the identity for the zero quaternion. */
    public Quat normalized() {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        return length == 0 ? IDENTITY : new Quat(x / length, y / length, z / length, w / length);
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z) && Double.isFinite(w);
    }
}
