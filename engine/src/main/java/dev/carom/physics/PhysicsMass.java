package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;

/** Overrides the centre of mass or the inertia that a dynamic body's shapes give, axis by axis. */
@Component(help = "Overrides the centre of mass or the inertia that the shapes give.")
public record PhysicsMass(
        @Field(
                unit = "m",
                min = -PhysicsLimits.MAX_SIZE,
                max = PhysicsLimits.UNSET,
                help = "In the body's own axes. Unset, the shapes give it.")
        Vec3 centerOfMass,

        @Field(
                unit = "kg·m²",
                min = 0,
                max = 1e24,
                help = "About the centre of mass, on the body's own axes. 0 takes the shapes' value.")
        Vec3 inertia) {
    public static final PhysicsMass DEFAULT = new PhysicsMass(Vec3.all(PhysicsLimits.UNSET), Vec3.ZERO);

    public PhysicsMass withCenterOfMass(Vec3 centerOfMass) {
        return new PhysicsMass(centerOfMass, inertia);
    }

    public PhysicsMass withInertia(Vec3 inertia) {
        return new PhysicsMass(centerOfMass, inertia);
    }
}
