package dev.carom.geometry.internal;

import dev.carom.math.Quat;

/** A mutable unit quaternion. Each operation returns this one, which may also be an argument. */
public final class Quatd {
    public double x;
    public double y;
    public double z;
    public double w = 1;

    public Quatd set(double x, double y, double z, double w) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
        return this;
    }

    public Quatd set(Quatd other) {
        return set(other.x, other.y, other.z, other.w);
    }

    public Quatd set(Quat other) {
        return set(other.x(), other.y(), other.z(), other.w());
    }

    public Quatd load(double[] array, int at) {
        return set(array[at], array[at + 1], array[at + 2], array[at + 3]);
    }

    public void store(double[] array, int at) {
        array[at] = x;
        array[at + 1] = y;
        array[at + 2] = z;
        array[at + 3] = w;
    }

    /** Becomes the rotation that applies b and then a. */
    public Quatd product(Quatd a, Quatd b) {
        return after(b, a.x, a.y, a.z, a.w);
    }

    /** Becomes b as seen from a: a⁻¹·b. */
    public Quatd relative(Quatd a, Quatd b) {
        return after(b, -a.x, -a.y, -a.z, a.w);
    }

    private Quatd after(Quatd b, double ax, double ay, double az, double aw) {
        return set(
                aw * b.x + ax * b.w + ay * b.z - az * b.y,
                aw * b.y - ax * b.z + ay * b.w + az * b.x,
                aw * b.z + ax * b.y - ay * b.x + az * b.w,
                aw * b.w - ax * b.x - ay * b.y - az * b.z);
    }

    /** Turns on by a rotation vector in the world's axes. */
    public Quatd turn(double vx, double vy, double vz) {
        double scale = tangentScale(vx * vx + vy * vy + vz * vz);
        double ax = vx * scale;
        double ay = vy * scale;
        double az = vz * scale;
        return setNormalized(
                x + ax * w + ay * z - az * y,
                y - ax * z + ay * w + az * x,
                z + ax * y - ay * x + az * w,
                w - ax * x - ay * y - az * z);
    }

    /** Does the same to a rotation in an array, with no object in between. */
    public static void turn(double[] array, int at, double vx, double vy, double vz) {
        double scale = tangentScale(vx * vx + vy * vy + vz * vz);
        double qx = array[at];
        double qy = array[at + 1];
        double qz = array[at + 2];
        double qw = array[at + 3];
        double x = qx + scale * (vx * qw + vy * qz - vz * qy);
        double y = qy + scale * (vy * qw + vz * qx - vx * qz);
        double z = qz + scale * (vz * qw + vx * qy - vy * qx);
        double w = qw - scale * (vx * qx + vy * qy + vz * qz);
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        double inverse = length == 0 ? 0 : 1 / length;
        array[at] = x * inverse;
        array[at + 1] = y * inverse;
        array[at + 2] = z * inverse;
        array[at + 3] = length == 0 ? 1 : w * inverse;
    }

    /** The quaternion (v·tan(θ/2)/θ, 1) needs no cosine, and small angles take the tangent's series. */
    private static double tangentScale(double squared) {
        return squared < 0.25
                ? 0.5 + squared * (1.0 / 24 + squared * (1.0 / 240))
                : StrictMath.tan(Math.sqrt(squared) / 2) / Math.sqrt(squared);
    }

    public boolean isUnit() {
        return Math.abs(x * x + y * y + z * z + w * w - 1) < 1e-14;
    }

    /** Takes length 1. Zero becomes no rotation. */
    public Quatd normalize() {
        return setNormalized(x, y, z, w);
    }

    private Quatd setNormalized(double x, double y, double z, double w) {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        double inverse = 1 / length;
        return length == 0 ? set(0, 0, 0, 1) : set(x * inverse, y * inverse, z * inverse, w * inverse);
    }

    /** Writes where it takes one of the three axes into {@code out}, and returns that. */
    public Vec3d axis(int index, Vec3d out) {
        return index == 0
                ? out.set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w))
                : index == 1
                        ? out.set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w))
                        : out.set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
    }

    /** Rotates a vector into {@code out}, and returns that. */
    public Vec3d rotate(Vec3d v, Vec3d out) {
        double tx = 2 * (y * v.z - z * v.y);
        double ty = 2 * (z * v.x - x * v.z);
        double tz = 2 * (x * v.y - y * v.x);
        return out.set(
                v.x + tx * w + (y * tz - z * ty), v.y + ty * w + (z * tx - x * tz), v.z + tz * w + (x * ty - y * tx));
    }

    public Quat toQuat() {
        return new Quat(x, y, z, w);
    }
}
