package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;

/** Pulls every body the same way. */
@Component(help = "Pulls every body the same way, on top of the scene's gravity.")
public record DirectionalGravitySource(
        @Field(
                min = -PhysicsLimits.MAX_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "In the world's axes. Its length does not matter.")
        Vec3 direction,

        @Field(
                unit = "m/s²",
                min = -PhysicsLimits.MAX_ACCELERATION,
                max = PhysicsLimits.MAX_ACCELERATION,
                help = "The acceleration.")
        double strength) {
    public static final DirectionalGravitySource DEFAULT = new DirectionalGravitySource(new Vec3(0, -1, 0), 9.81);
}
