package dev.carom.physics.internal.body;

import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;

/** A symmetric 3×3 matrix, such as an inertia tensor or its inverse. */
public final class Symmetric3 {
    /** XX, YY and ZZ. */
    public final Vec3d moments = new Vec3d();

    /** YZ, ZX and XY. */
    public final Vec3d products = new Vec3d();

    /** Multiplies a vector into {@code out}, and returns that. */
    public Vec3d times(Vec3d v, Vec3d out) {
        return out.set(
                moments.x * v.x + products.z * v.y + products.y * v.z,
                products.z * v.x + moments.y * v.y + products.x * v.z,
                products.y * v.x + products.x * v.y + moments.z * v.z);
    }

    public void store(float[] array, int at) {
        moments.store(array, at);
        products.store(array, at + 3);
    }

    /** Returns one row of a stored matrix times a vector. */
    public static float row(float[] data, int at, int row, float x, float y, float z) {
        return row == 0
                ? data[at] * x + data[at + 5] * y + data[at + 4] * z
                : row == 1
                        ? data[at + 5] * x + data[at + 1] * y + data[at + 3] * z
                        : data[at + 4] * x + data[at + 3] * y + data[at + 2] * z;
    }

    public double determinant() {
        return moments.x * (moments.y * moments.z - products.x * products.x)
                + products.z * (products.x * products.y - products.z * moments.z)
                + products.y * (products.z * products.x - moments.y * products.y);
    }

    /** Becomes R·I·Rᵀ: another tensor in the axes of a transform's parent. */
    void setRotated(Symmetric3 local, RigidTransform frame) {
        moments.zero();
        products.zero();
        addOuter(frame.x, frame.x, local.moments.x / 2);
        addOuter(frame.y, frame.y, local.moments.y / 2);
        addOuter(frame.z, frame.z, local.moments.z / 2);
        if (local.products.dot(local.products) > 0) {
            addOuter(frame.y, frame.z, local.products.x);
            addOuter(frame.z, frame.x, local.products.y);
            addOuter(frame.x, frame.y, local.products.z);
        }
    }

    /** Adds (a·bᵀ + b·aᵀ) times a factor. */
    private void addOuter(Vec3d a, Vec3d b, double factor) {
        moments.set(
                moments.x + 2 * factor * a.x * b.x,
                moments.y + 2 * factor * a.y * b.y,
                moments.z + 2 * factor * a.z * b.z);
        products.set(
                products.x + factor * (a.y * b.z + a.z * b.y),
                products.y + factor * (a.z * b.x + a.x * b.z),
                products.z + factor * (a.x * b.y + a.y * b.x));
    }

    /** Adds another tensor for each kilogram of a mass that is centred at an offset, by the parallel axis theorem. */
    void add(Symmetric3 each, double mass, Vec3d offset) {
        double squared = mass * offset.dot(offset);
        moments.add(each.moments, mass);
        moments.set(moments.x + squared, moments.y + squared, moments.z + squared);
        products.add(each.products, mass);
        addOuter(offset, offset, -mass / 2);
    }

    /** Inverts the block of the axes that are free, given as 1, and zeroes the rest. */
    public void invert(Vec3d free) {
        double xx = free.x == 0 ? 1 : moments.x;
        double yy = free.y == 0 ? 1 : moments.y;
        double zz = free.z == 0 ? 1 : moments.z;
        double yz = products.x * free.y * free.z;
        double zx = products.y * free.z * free.x;
        double xy = products.z * free.x * free.y;
        double inverse = 1 / (xx * (yy * zz - yz * yz) + xy * (yz * zx - xy * zz) + zx * (xy * yz - yy * zx));
        moments.set(free.x * (yy * zz - yz * yz), free.y * (xx * zz - zx * zx), free.z * (xx * yy - xy * xy))
                .scale(inverse);
        products.set(xy * zx - xx * yz, xy * yz - yy * zx, yz * zx - zz * xy).scale(inverse);
    }
}
