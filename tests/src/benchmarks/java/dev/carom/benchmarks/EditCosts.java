package dev.carom.benchmarks;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Box;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyBuilder;
import dev.carom.physics.DynamicBodyBuilder;
import dev.carom.physics.KinematicBodyBuilder;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.QueryFilter;
import dev.carom.physics.StaticBodyBuilder;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import dev.carom.simulation.Simulation;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** What it costs to change one collider among many, and to ask after each write. */
final class EditCosts {
    private static final int PICKUPS = 20_000;
    private static final int BALLS = 2000;
    private static final int TICKS = 150;
    private static final int WRITES = 1000;

    private enum Pickup {
        STATIC_TRIGGER,
        STATIC,
        KINEMATIC,
        REGISTRY
    }

    private EditCosts() {}

    static void measure(Scoreboard board) {
        board.heading("Among 20,000 pickups, with 2,000 balls of which half sleep: milliseconds a tick");
        for (Pickup kind : Pickup.values()) {
            pickups(kind, board);
        }
        writesAndRays(board);
    }

    private static Vec3 site(int index) {
        return new Vec3(index % 140 * 2, 0.5, Math.floorDiv(index, 140) * 2);
    }

    private static Simulation field() {
        Simulation simulation = Simulation.create(1);
        StaticBodyBuilder.of(new Box(new Vec3(900, 1, 900))).at(0, -1, 0).spawn(simulation.world());
        for (int ball = 0; ball < BALLS; ball++) {
            DynamicBodyBuilder.sphere(0.25)
                    .at(site(10 * ball).plus(new Vec3(1, -0.25, 1)))
                    .velocity(ball < BALLS / 2 ? 0 : 0.5, 0, 0)
                    .spawn(simulation.world());
        }
        return simulation;
    }

    private static void pickups(Pickup kind, Scoreboard board) {
        try (Simulation simulation = field()) {
            World world = simulation.world();
            Box shape = new Box(Vec3.all(0.3));
            BodyBuilder<?> builder = switch (kind) {
                case STATIC_TRIGGER -> StaticBodyBuilder.of(shape).trigger();
                case KINEMATIC -> KinematicBodyBuilder.of(shape).trigger();
                case STATIC, REGISTRY -> StaticBodyBuilder.of(shape);
            };
            List<Entity> pickups = IntStream.range(0, kind == Pickup.REGISTRY ? 0 : PICKUPS)
                    .mapToObj(index -> builder.at(site(index)).spawn(world))
                    .toList();
            world.setSingleton(StaticRegistry.of(IntStream.range(0, PICKUPS - pickups.size())
                    .mapToObj(index -> StaticCollider.of("pickup", shape, Pose.at(site(index))))
                    .toList()));
            simulation.step(TICKS);
            int sleepers = simulation.physics().stats().sleepingBodies();
            double[][] millis = new double[2][TICKS];
            for (int tick = 0; tick < TICKS; tick++) {
                int taken = tick * 7919 % PICKUPS;
                millis[0][tick] = Stopwatch.millis(simulation::step);
                millis[1][tick] = Stopwatch.millis(() -> {
                    if (kind == Pickup.REGISTRY) {
                        world.setSingleton(world.singleton(StaticRegistry.class).without(taken + 1));
                    } else {
                        world.destroy(pickups.get(taken));
                    }
                    simulation.step();
                });
            }
            String name = kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            board.note(
                    "%-15s %.3f, and %.3f when one is taken",
                    name, Stopwatch.median(millis[0]), Stopwatch.median(millis[1]));
            board.atMost(
                    "taking one " + name + " pickup: the tick against a quiet one",
                    Stopwatch.median(millis[1]) / Stopwatch.median(millis[0]),
                    1.5);
            board.holds(
                    "taking one " + name + " pickup: nobody else wakes",
                    sleepers > 0 && simulation.physics().stats().sleepingBodies() == sleepers);
        }
    }

    private static void writesAndRays(Scoreboard board) {
        try (CaromEngine engine = new CaromEngine(Setups.gas(10_000), 1, false)) {
            World world = engine.simulation().world();
            List<Entity> balls = world.query(PhysicsRadius.class).toList();
            IntConsumer write = index -> world.update(
                    balls.get(7 * index),
                    LocalTransform.class,
                    old -> old.withPosition(old.position().plus(Vec3.all(1e-3))));
            IntConsumer ray = index -> engine.simulation()
                    .physics()
                    .lineCast(
                            new Vec3(index % 40, 0.04 * index, 1),
                            new Vec3(index % 40, 0.04 * index, 11),
                            QueryFilter.SOLID);
            double[][] millis = new double[2][100];
            for (int round = 0; round < 100; round++) {
                engine.step();
                millis[0][round] = Stopwatch.millis(() -> {
                    IntStream.range(0, WRITES).forEach(write);
                    IntStream.range(0, WRITES).forEach(ray);
                });
                engine.step();
                millis[1][round] =
                        Stopwatch.millis(() -> IntStream.range(0, WRITES).forEach(write.andThen(ray)));
            }
            board.note(
                    "1,000 writes and rays among 10,000 balls: %.2f in batches, %.2f in turn",
                    Stopwatch.median(millis[0]), Stopwatch.median(millis[1]));
            board.atMost(
                    "writes and rays in turn against batches",
                    Stopwatch.median(millis[1]) / Stopwatch.median(millis[0]),
                    3);
        }
    }
}
