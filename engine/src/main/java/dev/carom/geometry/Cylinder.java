package dev.carom.geometry;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;

/** A solid cylinder along local Y, with its total height. */
public record Cylinder(double radius, double height) implements Shape {
    public Cylinder {
        Sizes.require("A cylinder's radius", radius);
        Sizes.require("A cylinder's height", height);
    }

    @Override
    public Aabb bounds(Pose pose) {
        Vec3 axis = pose.rotation().rotate(Vec3.Y);
        Vec3 rim = new Vec3(
                axis.cross(Vec3.X).length(),
                axis.cross(Vec3.Y).length(),
                axis.cross(Vec3.Z).length());
        return Aabb.around(pose.position(), axis.abs().times(height / 2).plus(rim.times(radius)));
    }
}
