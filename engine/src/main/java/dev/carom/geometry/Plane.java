package dev.carom.geometry;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;

/** Endless ground: everything below the local XZ plane is solid. */
public record Plane() implements Shape {
    @Override
    public Aabb bounds(Pose pose) {
        return Sizes.EVERYWHERE;
    }
}
