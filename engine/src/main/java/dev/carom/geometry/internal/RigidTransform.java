package dev.carom.geometry.internal;

import dev.carom.math.Pose;

/** A mutable pose, with its rotation also as three axes. Each mapping writes {@code out}, and returns it. */
public final class RigidTransform {
    public final Vec3d position = new Vec3d();
    /** Call {@link #updateAxes} after changing it. */
    public final Quatd rotation = new Quatd();

    public final Vec3d x = new Vec3d().set(1, 0, 0);
    public final Vec3d y = new Vec3d().set(0, 1, 0);
    public final Vec3d z = new Vec3d().set(0, 0, 1);

    public void set(Pose pose) {
        position.set(pose.position());
        rotation.set(pose.rotation());
        updateAxes();
    }

    public void set(RigidTransform other) {
        position.set(other.position);
        rotation.set(other.rotation);
        x.set(other.x);
        y.set(other.y);
        z.set(other.z);
    }

    /** Becomes the world pose of a child of another transform. */
    public void compose(RigidTransform parent, Pose child) {
        parent.toWorld(position.set(child.position()), position);
        rotation.product(parent.rotation, rotation.set(child.rotation()));
        updateAxes();
    }

    /** Becomes the world pose of a child of another transform, neither of which is this one. */
    public void compose(RigidTransform parent, RigidTransform child) {
        parent.toWorld(child.position, position);
        rotation.product(parent.rotation, child.rotation);
        updateAxes();
    }

    /** Becomes a pose as seen from another, neither of which is this one. */
    public void relative(RigidTransform parent, RigidTransform world) {
        parent.toLocal(world.position, position);
        rotation.relative(parent.rotation, world.rotation);
        updateAxes();
    }

    /** Takes a position and a rotation from arrays. What {@link Quatd#store} wrote comes back bit for bit. */
    public void load(double[] positions, int position, double[] rotations, int at) {
        this.position.load(positions, position);
        if (!rotation.load(rotations, at).isUnit()) {
            rotation.normalize();
        }
        updateAxes();
    }

    public boolean isFinite() {
        return Double.isFinite(
                position.x + position.y + position.z + rotation.x + rotation.y + rotation.z + rotation.w);
    }

    public void updateAxes() {
        rotation.axis(0, x);
        rotation.axis(1, y);
        rotation.axis(2, z);
    }

    public Vec3d axis(int index) {
        return index == 0 ? x : index == 1 ? y : z;
    }

    public Vec3d rotate(Vec3d local, Vec3d out) {
        return out.set(
                x.x * local.x + y.x * local.y + z.x * local.z,
                x.y * local.x + y.y * local.y + z.y * local.z,
                x.z * local.x + y.z * local.y + z.z * local.z);
    }

    public Vec3d unrotate(Vec3d world, Vec3d out) {
        return out.set(x.dot(world), y.dot(world), z.dot(world));
    }

    public Vec3d toWorld(Vec3d local, Vec3d out) {
        return rotate(local, out).add(position);
    }

    public Vec3d toLocal(Vec3d world, Vec3d out) {
        return unrotate(out.difference(world, position), out);
    }

    public Pose toPose() {
        return new Pose(position.toVec3(), rotation.toQuat());
    }
}
