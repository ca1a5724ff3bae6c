package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/** How strongly a dynamic body is slowed, and how strongly it falls. */
@Component(help = "How strongly a dynamic body is slowed, and how strongly it falls.")
public record PhysicsDamping(
        @Field(unit = "1/s", min = 0, max = 1e4, help = "At 1, the speed drops to 37% in a second.")
        double linear,

        @Field(min = -1e3, max = 1e3, help = "Multiplies all gravity: 0 floats, and less than 0 rises.")
        double gravityScale,

        @Field(unit = "1/s", min = 0, max = 1e4, help = "At 1, the spin drops to 37% in a second.")
        double angular) {
    public static final PhysicsDamping DEFAULT = new PhysicsDamping(0, 1);

    /** Makes one with no angular damping. */
    public PhysicsDamping(double linear, double gravityScale) {
        this(linear, gravityScale, 0);
    }

    public PhysicsDamping withAngular(double angular) {
        return new PhysicsDamping(linear, gravityScale, angular);
    }

    public PhysicsDamping withLinear(double linear) {
        return new PhysicsDamping(linear, gravityScale, angular);
    }

    public PhysicsDamping withGravityScale(double gravityScale) {
        return new PhysicsDamping(linear, gravityScale, angular);
    }
}
