package dev.carom.geometry;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/** A solid box that reaches its half extents each way along the local axes. */
public record Box(Vec3 halfExtents) implements Shape {
    public Box {
        for (int axis = 0; axis < 3; axis++) {
            Sizes.require("A box's half extent", halfExtents.get(axis));
        }
    }

    @Override
    public Aabb bounds(Pose pose) {
        Quat rotation = pose.rotation();
        Vec3 alongX = rotation.rotate(Vec3.X).abs().times(halfExtents.x());
        Vec3 alongY = rotation.rotate(Vec3.Y).abs().times(halfExtents.y());
        Vec3 alongZ = rotation.rotate(Vec3.Z).abs().times(halfExtents.z());
        return Aabb.around(pose.position(), alongX.plus(alongY).plus(alongZ));
    }
}
