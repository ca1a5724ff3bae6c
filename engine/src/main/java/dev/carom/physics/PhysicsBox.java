package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;

/** A box. */
@Component(help = "A box.")
public record PhysicsBox(
        @Field(
                unit = "m",
                min = PhysicsLimits.MIN_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "Half the size on each local axis.")
        Vec3 halfExtents) {
    public static final PhysicsBox DEFAULT = new PhysicsBox(Vec3.all(0.5));
}
