package dev.carom.gameplay;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyTemplate;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;

/**
 * Makes many dynamic bodies from one entity: spheres, or with a {@code PhysicsDynamicTag} copies of its shape.
 * Each gets a copy of the spawner's other components, such as its
 * {@link PhysicsBody}, {@link PhysicsLayer} and {@link Health}. The same seed gives the same bodies.
 */
@Component(
        help =
                "Makes many balls, or with a PhysicsDynamicTag many of this entry's shape. Each gets a copy of its other components.")
public record Spawner(
        @Field(min = 0, max = 2_000_000, help = "How many in all. With a lifetime: how many at a time, for ever.")
        int count,

        @Field(unit = "1/s", min = 0, max = 1e6, help = "Bodies a second. 0 makes them all at the start.")
        double rate,

        @Field(
                unit = "m",
                min = 0,
                max = PhysicsLimits.MAX_SIZE,
                help = "Half the size of the box in which their centres start.")
        Vec3 halfExtents,

        @Field(help = "A lattice keeps them apart. Random ones may overlap, and are turned at random.")
        SpawnLayout layout,

        @Field(
                unit = "m",
                min = PhysicsLimits.MIN_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "The smallest radius, if it makes balls.")
        double radius,

        @Field(unit = "m", min = 0, max = PhysicsLimits.MAX_SIZE, help = "Up to this much is added to each radius.")
        double radiusSpread,

        @Field(
                unit = "m/s",
                min = -PhysicsLimits.MAX_SPEED,
                max = PhysicsLimits.MAX_SPEED,
                help = "Their velocity, in the spawner's own axes.")
        Vec3 velocity,

        @Field(
                unit = "m/s",
                min = 0,
                max = PhysicsLimits.MAX_SPEED,
                help = "This speed is added, in a random direction.")
        double scatter,

        @Field(unit = "s", min = 0, max = 1e6, help = "Each body is destroyed after this time. 0 keeps them.")
        double lifetime,

        @Field(help = "Another seed gives other random choices.")
        int seed,

        @Field(role = Role.RUNTIME, help = "How many it has made.")
        int spawned,

        @Field(role = Role.RUNTIME, help = "The part of the next body that is already due.")
        double due)
        implements BodyTemplate {
    public static final Spawner DEFAULT =
            new Spawner(100, 0, Vec3.all(2), SpawnLayout.LATTICE, 0.25, 0, Vec3.ZERO, 0, 0, 1, 0, 0);

    public Spawner withCount(int count) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }

    public Spawner withRate(double rate) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }

    public Spawner withHalfExtents(Vec3 halfExtents) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }

    public Spawner withLayout(SpawnLayout layout) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }

    public Spawner withRadius(double radius) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }

    public Spawner withRadiusSpread(double radiusSpread) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }

    public Spawner withVelocity(Vec3 velocity) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }

    public Spawner withScatter(double scatter) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }

    public Spawner withLifetime(double lifetime) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }

    public Spawner withSeed(int seed) {
        return new Spawner(
                count,
                rate,
                halfExtents,
                layout,
                radius,
                radiusSpread,
                velocity,
                scatter,
                lifetime,
                seed,
                spawned,
                due);
    }
}
