package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;

/** The motion of a dynamic body. The first tick adds it to one that lacks it. Other bodies ignore it. */
@Component(help = "How a dynamic body moves.")
public record PhysicsVelocity(
        @Field(
                unit = "m/s",
                min = -PhysicsLimits.MAX_SPEED,
                max = PhysicsLimits.MAX_SPEED,
                help = "The velocity in the world.")
        Vec3 linear,

        @Field(
                unit = "rad/s",
                min = -PhysicsLimits.MAX_SPEED,
                max = PhysicsLimits.MAX_SPEED,
                help = "The spin about each world axis.")
        Vec3 angular) {
    public static final PhysicsVelocity DEFAULT = new PhysicsVelocity(Vec3.ZERO, Vec3.ZERO);

    /** Returns a motion without spin. */
    public static PhysicsVelocity of(double x, double y, double z) {
        return new PhysicsVelocity(new Vec3(x, y, z), Vec3.ZERO);
    }

    public PhysicsVelocity withLinear(Vec3 linear) {
        return new PhysicsVelocity(linear, angular);
    }

    public PhysicsVelocity withAngular(Vec3 angular) {
        return new PhysicsVelocity(linear, angular);
    }
}
