package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/** A sphere. With no tag it is a dynamic body. A radius below 0 that a game writes counts as 0. */
@Component(help = "A sphere. With no tag it is a dynamic body.")
public record PhysicsRadius(
        @Field(unit = "m", min = PhysicsLimits.MIN_SIZE, max = PhysicsLimits.MAX_SIZE, help = "The radius.")
        double value) {
    public static final PhysicsRadius DEFAULT = new PhysicsRadius(0.5);
}
