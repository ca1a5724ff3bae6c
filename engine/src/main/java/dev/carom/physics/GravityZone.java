package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;

/**
 * Changes gravity for the dynamic bodies whose centre is inside this entity's trigger, and that its layers let in.
 */
@Component(help = "On a trigger: changes gravity for the bodies whose centre is inside it.")
public record GravityZone(
        @Field(
                unit = "m/s²",
                min = -PhysicsLimits.MAX_ACCELERATION,
                max = PhysicsLimits.MAX_ACCELERATION,
                help = "In the world's axes.")
        Vec3 gravity,

        @Field(
                unit = "m/s²",
                min = -PhysicsLimits.MAX_ACCELERATION,
                max = PhysicsLimits.MAX_ACCELERATION,
                help = "Toward the trigger's centre, at any distance.")
        double pull,

        @Field(help = "On, it replaces the scene's gravity and that of zones of lower priority. Off, it adds to them.")
        boolean replaces,

        @Field(help = "Where zones overlap, the higher comes first.")
        int priority) {
    public static final GravityZone DEFAULT = new GravityZone(Vec3.ZERO, 0, true, 0);

    public GravityZone withGravity(Vec3 gravity) {
        return new GravityZone(gravity, pull, replaces, priority);
    }

    public GravityZone withPull(double pull) {
        return new GravityZone(gravity, pull, replaces, priority);
    }

    public GravityZone withReplaces(boolean replaces) {
        return new GravityZone(gravity, pull, replaces, priority);
    }

    public GravityZone withPriority(int priority) {
        return new GravityZone(gravity, pull, replaces, priority);
    }
}
