package dev.carom.geometry;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;

/** A solid capsule along local Y. The height includes both caps; at twice the radius or less, it is a sphere. */
public record Capsule(double radius, double height) implements Shape {
    public Capsule {
        Sizes.require("A capsule's radius", radius);
        Sizes.require("A capsule's height", height);
    }

    /** Returns the distance from the middle to the centre of either cap. */
    public double halfSegment() {
        return Math.max(0, height / 2 - radius);
    }

    @Override
    public Aabb bounds(Pose pose) {
        Vec3 reach = pose.rotation().rotate(Vec3.Y).abs().times(halfSegment());
        return Aabb.around(pose.position(), reach.plus(Vec3.all(radius)));
    }
}
