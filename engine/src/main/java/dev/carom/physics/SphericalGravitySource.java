package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/** Pulls toward its entity, by g·R²/d² outside its radius and falling evenly to nothing at the centre. */
@Component(help = "Pulls every body toward this entity, as a planet does.")
public record SphericalGravitySource(
        @Field(
                unit = "m/s²",
                min = -PhysicsLimits.MAX_ACCELERATION,
                max = PhysicsLimits.MAX_ACCELERATION,
                help = "The pull at the radius. Less than 0 repels.")
        double surfaceGravity,

        @Field(
                unit = "m",
                min = PhysicsLimits.MIN_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "Where the pull is strongest. It is no collider.")
        double radius) {
    public static final SphericalGravitySource DEFAULT = new SphericalGravitySource(9.81, 1);
}
