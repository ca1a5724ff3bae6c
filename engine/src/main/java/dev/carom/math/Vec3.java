package dev.carom.math;

/** A point or a direction in space. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** Returns the vector with this value on all three axes. */
    public static Vec3 all(double value) {
        return new Vec3(value, value, value);
    }

    /** Returns x, y or z for the axis 0, 1 or 2. */
    public double get(int axis) {
        return switch (axis) {
            case 0 -> x;
            case 1 -> y;
            case 2 -> z;
            default -> throw new IndexOutOfBoundsException(axis);
        };
    }

    /** Returns a copy with another value on the axis 0, 1 or 2. */
    public Vec3 with(int axis, double value) {
        return switch (axis) {
            case 0 -> new Vec3(value, y, z);
            case 1 -> new Vec3(x, value, z);
            case 2 -> new Vec3(x, y, value);
            default -> throw new IndexOutOfBoundsException(axis);
        };
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Multiplies axis by axis. */
    public Vec3 times(Vec3 factors) {
        return new Vec3(x * factors.x, y * factors.y, z * factors.z);
    }

    /** Returns the opposite vector. A zero stays a positive zero, so that it prints and compares as one. */
    public Vec3 negated() {
        return ZERO.minus(this);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    /** Returns this direction at length 1, or zero for the zero vector. */
    public Vec3 normalized() {
        double length = length();
        return length == 0 ? ZERO : new Vec3(x / length, y / length, z / length);
    }

    /** Returns the point that lies this fraction of the way to another. */
    public Vec3 lerp(Vec3 to, double fraction) {
        return plus(to.minus(this).times(fraction));
    }

    /** Returns the smaller value on each axis. */
    public Vec3 min(Vec3 other) {
        return new Vec3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    /** Returns the larger value on each axis. */
    public Vec3 max(Vec3 other) {
        return new Vec3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
