package dev.carom.geometry.internal;

import dev.carom.math.Vec3;
import java.util.stream.Stream;

/** A mutable vector, for code that must not allocate. Each operation returns this one, and allows it as an argument. */
public final class Vec3d {
    public double x;
    public double y;
    public double z;

    public static Vec3d[] array(int length) {
        return Stream.generate(Vec3d::new).limit(length).toArray(Vec3d[]::new);
    }

    public Vec3d set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    public Vec3d set(Vec3d other) {
        return set(other.x, other.y, other.z);
    }

    public Vec3d set(Vec3 other) {
        return set(other.x(), other.y(), other.z());
    }

    public Vec3d load(double[] array, int at) {
        return set(array[at], array[at + 1], array[at + 2]);
    }

    public Vec3d load(float[] array, int at) {
        return set(array[at], array[at + 1], array[at + 2]);
    }

    public void store(double[] array, int at) {
        array[at] = x;
        array[at + 1] = y;
        array[at + 2] = z;
    }

    public void store(float[] array, int at) {
        array[at] = (float) x;
        array[at + 1] = (float) y;
        array[at + 2] = (float) z;
    }

    public Vec3d zero() {
        return set(0, 0, 0);
    }

    public Vec3d add(double dx, double dy, double dz) {
        return set(x + dx, y + dy, z + dz);
    }

    public Vec3d add(Vec3d other) {
        return set(x + other.x, y + other.y, z + other.z);
    }

    public Vec3d add(Vec3d other, double scale) {
        return set(x + other.x * scale, y + other.y * scale, z + other.z * scale);
    }

    public Vec3d subtract(Vec3d other) {
        return difference(this, other);
    }

    /** Becomes a − b. */
    public Vec3d difference(Vec3d a, Vec3d b) {
        return set(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    public Vec3d scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    /** Becomes a × b. */
    public Vec3d cross(Vec3d a, Vec3d b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Becomes a unit vector at right angles to another: where the shortest turn from ±Y to that one takes X. */
    public Vec3d perpendicular(Vec3d unit) {
        double sign = unit.y < -0.6 ? -1 : 1;
        double k = -1 / (sign + unit.y);
        return set(1 + sign * unit.x * unit.x * k, -sign * unit.x, sign * unit.x * unit.z * k);
    }

    /** Takes length 1, unless it has none. */
    public Vec3d normalize() {
        double length = length();
        return length > PointDistance.NO_LENGTH ? scale(1 / length) : zero();
    }

    public double dot(Vec3d other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Returns this · (a − b). */
    public double dotDifference(Vec3d a, Vec3d b) {
        return x * (a.x - b.x) + y * (a.y - b.y) + z * (a.z - b.z);
    }

    /** Returns this · (a × b). */
    public double dotCross(Vec3d a, Vec3d b) {
        return x * (a.y * b.z - a.z * b.y) + y * (a.z * b.x - a.x * b.z) + z * (a.x * b.y - a.y * b.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double squaredDistance(Vec3d other) {
        double dx = x - other.x;
        double dy = y - other.y;
        double dz = z - other.z;
        return dx * dx + dy * dy + dz * dz;
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 toVec3() {
        return new Vec3(x + 0.0, y + 0.0, z + 0.0);
    }
}
