package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;

/** A force and a torque that act on a dynamic body in every tick. */
@Component(help = "A force and a torque that act on a dynamic body in every tick.")
public record PhysicsForce(
        @Field(
                unit = "N",
                min = -PhysicsLimits.MAX_FORCE,
                max = PhysicsLimits.MAX_FORCE,
                help = "In the world's axes, at the centre of mass.")
        Vec3 force,

        @Field(
                unit = "N·m",
                min = -PhysicsLimits.MAX_FORCE,
                max = PhysicsLimits.MAX_FORCE,
                help = "About the world's axes.")
        Vec3 torque) {
    public static final PhysicsForce DEFAULT = new PhysicsForce(Vec3.ZERO, Vec3.ZERO);
}
