package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;

/**
 * Makes a kinematic capsule walk: in each tick it falls under gravity, and moves by collide and slide. Up is against
 * the scene's gravity, or else +Y. The physics reports in a {@link CharacterState}.
 */
@Component(help = "Makes a kinematic capsule walk, climb steps, ride platforms, push bodies and fall.")
public record CharacterController(
        @Field(
                unit = "m/s",
                min = -PhysicsLimits.MAX_SPEED,
                max = PhysicsLimits.MAX_SPEED,
                help = "The wanted walk. An upward part is a jump, taken whenever it is on the ground.")
        Vec3 velocity,

        @Field(unit = "°", min = 0, max = 89, help = "It stands on, and walks up, no steeper ground.")
        double maxSlope,

        @Field(
                unit = "m",
                min = 0,
                max = PhysicsLimits.MAX_SIZE,
                help = "It climbs steps up to this height, and stays on the ground going down them.")
        double stepHeight,

        @Field(
                unit = "N",
                min = 0,
                max = PhysicsLimits.MAX_FORCE,
                help = "The most with which it pushes a dynamic body.")
        double pushForce) {
    public static final CharacterController DEFAULT = new CharacterController(Vec3.ZERO, 45, 0.3, 500);

    public CharacterController withVelocity(Vec3 velocity) {
        return new CharacterController(velocity, maxSlope, stepHeight, pushForce);
    }

    public CharacterController withMaxSlope(double maxSlope) {
        return new CharacterController(velocity, maxSlope, stepHeight, pushForce);
    }

    public CharacterController withStepHeight(double stepHeight) {
        return new CharacterController(velocity, maxSlope, stepHeight, pushForce);
    }

    public CharacterController withPushForce(double pushForce) {
        return new CharacterController(velocity, maxSlope, stepHeight, pushForce);
    }
}
