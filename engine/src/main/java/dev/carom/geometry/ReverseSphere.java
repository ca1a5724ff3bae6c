package dev.carom.geometry;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;

/** A round room: everything outside the radius is solid. */
public record ReverseSphere(double radius) implements Shape {
    public ReverseSphere {
        Sizes.require("A reverse sphere's radius", radius);
    }

    @Override
    public Aabb bounds(Pose pose) {
        return Sizes.EVERYWHERE;
    }
}
