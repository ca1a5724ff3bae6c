package dev.carom.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Box;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyBuilder;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Contact;
import dev.carom.physics.ContactEvent;
import dev.carom.physics.DynamicBodyBuilder;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.Physics;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.StaticBodyBuilder;
import dev.carom.physics.Verdict;
import dev.carom.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.UnaryOperator;

/** A simulation with shorthands: it makes floors and balls, advances by seconds, and keeps every event. */
public final class Rig implements AutoCloseable {
    public static final double G = 9.81;

    public final Simulation simulation;
    public final World world;
    public final Physics physics;
    public final List<ContactEvent> events = new ArrayList<>();

    public Rig() {
        this(1);
    }

    public Rig(int threads) {
        simulation = Simulation.create(threads);
        world = simulation.world();
        physics = simulation.physics();
    }

    public static Rig weightless() {
        return new Rig().config(config -> config.withGravity(Vec3.ZERO));
    }

    public static Vec3 v(double x, double y, double z) {
        return new Vec3(x, y, z);
    }

    public static DynamicBodyBuilder ball(double radius) {
        return DynamicBodyBuilder.sphere(radius);
    }

    public static DynamicBodyBuilder crate(double x, double y, double z) {
        return DynamicBodyBuilder.of(new Box(v(x, y, z)));
    }

    public static DynamicBodyBuilder crate() {
        return crate(0.5, 0.5, 0.5);
    }

    /** Returns a rig in which nothing sleeps, so that a drift or a jitter shows. */
    public static Rig sleepless() {
        return new Rig().config(config -> config.withSleep(false));
    }

    public static Quat degrees(Vec3 axis, double degrees) {
        return Quat.about(axis, Math.toRadians(degrees));
    }

    /** Returns a grid of square cells, two triangles each, from the origin toward +X and +Z. */
    public static TriangleMesh sheet(int columns, int rows, double cell, DoubleBinaryOperator height) {
        List<Vec3> vertices = new ArrayList<>();
        List<Triangle> triangles = new ArrayList<>();
        for (int x = 0; x <= columns; x++) {
            for (int z = 0; z <= rows; z++) {
                int at = vertices.size();
                vertices.add(v(x * cell, height.applyAsDouble(x * cell, z * cell), z * cell));
                if (x < columns && z < rows) {
                    triangles.add(new Triangle(at, at + 1, at + rows + 1));
                    triangles.add(new Triangle(at + 1, at + rows + 2, at + rows + 1));
                }
            }
        }
        return TriangleMesh.of(vertices, triangles);
    }

    public static StaticBodyBuilder box(double x, double y, double z) {
        return StaticBodyBuilder.of(new Box(v(x, y, z)));
    }

    public static Vec3 direction(Random random) {
        return v(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalized();
    }

    public static Vec3 point(Random random, double half) {
        return v(random.nextDouble(-half, half), random.nextDouble(-half, half), random.nextDouble(-half, half));
    }

    public static Quat turn(Random random) {
        return Quat.about(direction(random), random.nextDouble(Math.PI));
    }

    public static void assertNear(Vec3 actual, Vec3 wanted, double tolerance) {
        assertThat(actual.distanceTo(wanted))
                .as("distance of %s from %s", actual, wanted)
                .isLessThanOrEqualTo(tolerance);
    }

    public Rig config(UnaryOperator<PhysicsConfig> change) {
        world.setSingleton(change.apply(world.singleton(PhysicsConfig.class)));
        return this;
    }

    public Entity add(BodyBuilder<?> builder) {
        return builder.spawn(world);
    }

    /** Adds a wide box whose top is at y = 0. */
    public Entity floor() {
        return add(box(400, 1, 400).at(0, -1, 0).named("floor"));
    }

    /** Adds six walls around a cube with this half size. */
    public void room(double half, double thickness) {
        for (int axis = 0; axis < 3; axis++) {
            for (int side = -1; side <= 1; side += 2) {
                add(StaticBodyBuilder.of(new Box(Vec3.all(half + thickness).with(axis, thickness / 2)))
                        .at(Vec3.ZERO.with(axis, side * (half + thickness / 2))));
            }
        }
    }

    public void ticks(int count) {
        for (int tick = 0; tick < count; tick++) {
            simulation.step();
            events.addAll(physics.events());
        }
    }

    public void seconds(double seconds) {
        ticks((int) Math.round(seconds / world.singleton(PhysicsConfig.class).tickSeconds()));
    }

    public void detect() {
        simulation.detect();
        events.addAll(physics.events());
    }

    public Vec3 position(Entity entity) {
        return world.get(entity, LocalTransform.class).position();
    }

    public Quat rotation(Entity entity) {
        return world.get(entity, LocalTransform.class).rotation();
    }

    /** Returns the degrees between an entity's own Y and the world's. */
    public double tilt(Entity entity) {
        return Math.toDegrees(
                Math.acos(Math.min(1, rotation(entity).rotate(Vec3.Y).y())));
    }

    public Entity join(Vec3 anchor, PhysicsJoint joint) {
        return world.spawn(LocalTransform.at(anchor), joint);
    }

    public Vec3 velocity(Entity entity) {
        return physics.velocity(entity).linear();
    }

    public Vec3 spin(Entity entity) {
        return physics.velocity(entity).angular();
    }

    public void moveTo(Entity entity, Vec3 position) {
        world.update(entity, LocalTransform.class, old -> old.withPosition(position));
    }

    public Optional<Contact> contact(Entity a, Entity b) {
        return physics.contacts().stream()
                .filter(contact ->
                        contact.a().entity().equals(a) && contact.b().entity().equals(b))
                .findFirst();
    }

    /** Returns the events so far between two entities, as "begin" and "end". */
    public List<String> history(Entity a, Entity b) {
        return events.stream()
                .filter(event ->
                        event.a().entity().equals(a) && event.b().entity().equals(b))
                .map(event -> event.began() ? "begin" : "end")
                .toList();
    }

    public Verdict verdict(Entity a, Entity b) {
        return physics.explain(ColliderId.of(a), ColliderId.of(b)).verdict();
    }

    @Override
    public void close() {
        simulation.close();
    }
}
