package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/** A cylinder along its local Y axis. */
@Component(help = "A cylinder along its local Y axis.")
public record PhysicsCylinder(
        @Field(unit = "m", min = PhysicsLimits.MIN_SIZE, max = PhysicsLimits.MAX_SIZE, help = "The radius.")
        double radius,

        @Field(unit = "m", min = PhysicsLimits.MIN_SIZE, max = PhysicsLimits.MAX_SIZE, help = "From end to end.")
        double height) {
    public static final PhysicsCylinder DEFAULT = new PhysicsCylinder(0.5, 2);
}
