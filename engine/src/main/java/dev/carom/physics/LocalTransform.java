package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/** Where an entity is. There is no hierarchy and no scale: this is its pose in the world. */
@Component(help = "Where the entity is, and how it is turned.")
public record LocalTransform(
        @Field(
                unit = "m",
                min = -PhysicsLimits.MAX_COORDINATE,
                max = PhysicsLimits.MAX_COORDINATE,
                help = "The position in the world. Y is up.")
        Vec3 position,

        @Field(help = "The rotation in the world.") Quat rotation) {
    public static final LocalTransform DEFAULT = at(Vec3.ZERO);

    public static LocalTransform at(double x, double y, double z) {
        return at(new Vec3(x, y, z));
    }

    public static LocalTransform at(Vec3 position) {
        return new LocalTransform(position, Quat.IDENTITY);
    }

    public static LocalTransform of(Pose pose) {
        return new LocalTransform(pose.position(), pose.rotation());
    }

    /** Returns the pose, with the rotation brought to length 1. */
    public Pose pose() {
        return new Pose(position, rotation.normalized());
    }

    public LocalTransform withPosition(Vec3 position) {
        return new LocalTransform(position, rotation);
    }

    public LocalTransform withRotation(Quat rotation) {
        return new LocalTransform(position, rotation);
    }
}
