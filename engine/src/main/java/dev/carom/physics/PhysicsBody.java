package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;

/** A collider's mass, material and role. */
@Component(help = "Mass and material, and whether the collider is a trigger.")
public record PhysicsBody(
        @Field(
                unit = "kg",
                min = PhysicsLimits.MIN_MASS,
                max = PhysicsLimits.MAX_MASS,
                help = "Matters for dynamic bodies only.")
        double mass,

        @Field(min = 0, max = 1, help = "The share of its speed that a bounce keeps. A pair uses the larger.")
        double bounciness,

        @Field(min = 0, max = 1e3, help = "0 slides and 1 grips like rubber. A pair uses the geometric mean.")
        double friction,

        @Field(min = 1e-6, max = 1e6, help = "When two balls overlap, the softer one is pushed out further.")
        double hardness,

        @Field(help = "Reports what enters it, and pushes nothing. For statics and kinematics only.")
        boolean trigger,

        @Field(help = "Off, the body slides and never turns.")
        boolean rotates,

        @Field(
                unit = "m",
                min = -PhysicsLimits.MAX_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "The collider's centre, in the entity's own axes.")
        Vec3 offset,

        @Field(
                help =
                        "The entity that this is a part of. Parts of one never collide, and a kinematic part rides along.")
        Entity main,

        @Field(
                min = 0,
                max = 1e3,
                help = "The torque against rolling is at most this × radius × normal force. A pair uses the larger.")
        double rollingResistance,

        @Field(
                unit = "m/s",
                min = -PhysicsLimits.MAX_SPEED,
                max = PhysicsLimits.MAX_SPEED,
                help = "Makes a conveyor: how fast its surface moves, in its own axes.")
        Vec3 surfaceVelocity) {
    public static final PhysicsBody DEFAULT = new PhysicsBody(1, 0, 0.5, 1, false, true, Vec3.ZERO, Entity.NULL);

    /** Makes one with no rolling resistance, and no conveyor. */
    public PhysicsBody(
            double mass,
            double bounciness,
            double friction,
            double hardness,
            boolean trigger,
            boolean rotates,
            Vec3 offset,
            Entity main) {
        this(mass, bounciness, friction, hardness, trigger, rotates, offset, main, 0, Vec3.ZERO);
    }

    public PhysicsBody withMass(double mass) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }

    public PhysicsBody withBounciness(double bounciness) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }

    public PhysicsBody withFriction(double friction) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }

    public PhysicsBody withHardness(double hardness) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }

    public PhysicsBody withTrigger(boolean trigger) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }

    public PhysicsBody withRotates(boolean rotates) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }

    public PhysicsBody withOffset(Vec3 offset) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }

    public PhysicsBody withMain(Entity main) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }

    public PhysicsBody withRollingResistance(double rollingResistance) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }

    public PhysicsBody withSurfaceVelocity(Vec3 surfaceVelocity) {
        return new PhysicsBody(
                mass,
                bounciness,
                friction,
                hardness,
                trigger,
                rotates,
                offset,
                main,
                rollingResistance,
                surfaceVelocity);
    }
}
