package dev.carom.geometry;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;

/** A solid ball. With a radius of 0 it is a point. */
public record Sphere(double radius) implements Shape {
    public Sphere {
        Sizes.require("A sphere's radius", radius);
    }

    @Override
    public Aabb bounds(Pose pose) {
        return Aabb.around(pose.position(), Vec3.all(radius));
    }
}
