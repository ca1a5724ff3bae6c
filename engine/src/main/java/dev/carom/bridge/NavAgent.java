package dev.carom.bridge;

import dev.carom.ecs.Component;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.physics.PhysicsLimits;

/**
 * Walks a body along its {@link NavPath}, and drops each corner that it reaches. A dynamic body is steered in the
 * horizontal plane, and stays subject to gravity and contacts. A kinematic one is moved, and keeps its height.
 */
@Component(help = "Walks the body along its path: after another entity, or to the target of its NavRequest.")
public record NavAgent(
        @Field(help = "The entity to go after, if any.") Entity chase,

        @Field(unit = "m/s", min = 0, max = PhysicsLimits.MAX_SPEED, help = "The walking speed.")
        double speed,

        @Field(unit = "m/s²", min = 0, max = PhysicsLimits.MAX_ACCELERATION, help = "How hard a dynamic body steers.")
        double acceleration,

        @Field(unit = "s", min = 0, max = 3600, help = "The time between requests for a fresh path.")
        double repathInterval) {
    public static final NavAgent DEFAULT = chasing(Entity.NULL);

    public static NavAgent chasing(Entity entity) {
        return new NavAgent(entity, 3, 20, 0.25);
    }

    public NavAgent withSpeed(double speed) {
        return new NavAgent(chase, speed, acceleration, repathInterval);
    }
}
