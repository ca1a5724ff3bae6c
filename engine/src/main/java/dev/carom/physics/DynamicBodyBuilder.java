package dev.carom.physics;

import dev.carom.math.Vec3;

/** Builds dynamic spheres: {@code DynamicBodyBuilder.sphere(0.5).at(0, 5, 0).bounciness(0.8).spawn(world)}. */
public final class DynamicBodyBuilder extends BodyBuilder<DynamicBodyBuilder> {
    private DynamicBodyBuilder(double radius) {
        super(new PhysicsRadius(radius), PhysicsVelocity.DEFAULT);
    }

    public static DynamicBodyBuilder sphere(double radius) {
        return new DynamicBodyBuilder(radius);
    }

    @Override
    DynamicBodyBuilder self() {
        return this;
    }

    public DynamicBodyBuilder mass(double mass) {
        return change(PhysicsBody.class, old -> old.withMass(mass));
    }

    public DynamicBodyBuilder hardness(double hardness) {
        return change(PhysicsBody.class, old -> old.withHardness(hardness));
    }

    /** With false, the body slides and never turns. */
    public DynamicBodyBuilder rotates(boolean rotates) {
        return change(PhysicsBody.class, old -> old.withRotates(rotates));
    }

    public DynamicBodyBuilder velocity(double x, double y, double z) {
        return velocity(new Vec3(x, y, z));
    }

    public DynamicBodyBuilder velocity(Vec3 linear) {
        return change(PhysicsVelocity.class, old -> old.withLinear(linear));
    }

    public DynamicBodyBuilder angularVelocity(Vec3 angular) {
        return change(PhysicsVelocity.class, old -> old.withAngular(angular));
    }

    public DynamicBodyBuilder damping(double perSecond) {
        return change(PhysicsDamping.class, old -> old.withLinear(perSecond));
    }

    public DynamicBodyBuilder gravityScale(double scale) {
        return change(PhysicsDamping.class, old -> old.withGravityScale(scale));
    }
}
