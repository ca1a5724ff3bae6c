package dev.carom.math;

/** Where something is and how it is turned. The rotation has length 1. */
public record Pose(Vec3 position, Quat rotation) {
    public static final Pose IDENTITY = new Pose(Vec3.ZERO, Quat.IDENTITY);

    /** Returns the unrotated pose at a position. */
    public static Pose at(Vec3 position) {
        return new Pose(position, Quat.IDENTITY);
    }

    public Vec3 toWorld(Vec3 localPoint) {
        return position.plus(rotation.rotate(localPoint));
    }

    public Vec3 toLocal(Vec3 worldPoint) {
        return rotation.inverse().rotate(worldPoint.minus(position));
    }

    /** Returns the world pose of a child whose pose is given relative to this one. */
    public Pose times(Pose child) {
        return new Pose(toWorld(child.position), rotation.times(child.rotation));
    }

    public Pose inverse() {
        return new Pose(toLocal(Vec3.ZERO), rotation.inverse());
    }
}
