package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.gameplay.Health;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.Physics;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.StaticRegistry;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TimeTravelPropertyTest {
    private static final Scene SCENE = Scenes.heap(12)
            .addAll(List.of(
                    Scenes.ball("sleeper", 9, 0.5, 0),
                    Scenes.ball("neighbour", 10, 0.5, 0),
                    Scenes.ball("loner", -0.5, 0.5, -4)));

    @Property(seed = "1", tries = 30)
    void anyMixOfStepsEditsAndSeeksMatchesAStraightRun(@ForAll long seed, @ForAll boolean tightBudget) {
        Random random = new Random(seed);
        // The edits that stand, by the tick after which they were made.
        NavigableMap<Long, List<Consumer<World>>> edits = new TreeMap<>();
        try (Game game = new Game(SCENE, tightBudget ? 120_000 : Debugger.DEFAULT_HISTORY_BYTES)) {
            long tick = 0;
            long last = 0;
            for (int move = 0; move < 25; move++) {
                int choice = random.nextInt(10);
                if (choice < 4) {
                    int ticks = 1 + random.nextInt(random.nextInt(4) == 0 ? 80 : 10);
                    game.step(ticks);
                    tick += ticks;
                    last = Math.max(last, tick);
                } else if (choice < 7) {
                    long first = game.pump().status().firstTick();
                    tick = first + random.nextLong(last - first + 1);
                    game.seek(tick);
                } else {
                    Consumer<World> edit = randomEdit(random, game.world);
                    if (tick == last && random.nextBoolean()) {
                        edit.accept(game.world);
                    } else {
                        CompletableFuture<Boolean> written = game.window.write("edit", world -> run(edit, world));
                        game.pump();
                        assertThat(written).isCompleted();
                    }
                    if (tick < last) {
                        edits.tailMap(tick, true).clear();
                    }
                    last = tick;
                    edits.computeIfAbsent(tick, unused -> new ArrayList<>()).add(edit);
                }
                RunStatus status = game.pump().status();
                assertThat(List.of(status.tick(), status.lastTick())).containsExactly(tick, last);
                assertMatchesStraightRun(game, edits, tick, tick == last);
            }
            assertThat(game.events(DebugEvent.Kind.ERROR)).isEmpty();
        }
    }

    private static boolean run(Consumer<World> edit, World world) {
        edit.accept(world);
        return true;
    }

    private static Consumer<World> randomEdit(Random random, World now) {
        List<Entity> balls = now.query(PhysicsRadius.class).toList();
        Entity ball = balls.isEmpty() ? Entity.NULL : balls.get(random.nextInt(balls.size()));
        double number = random.nextDouble();
        return switch (ball.isNull() ? 0 : random.nextInt(9)) {
            case 0 -> world -> world.spawn(LocalTransform.at(number, 4, 1), new PhysicsRadius(0.3), Health.full(6));
            case 1 -> world -> world.destroy(ball);
            case 2 -> world -> world.set(ball, PhysicsVelocity.of(3 * number, 4, 0));
            case 3 -> world -> world.set(ball, new PhysicsLayer(2, number < 0.5 ? 1 : 2));
            case 4 -> world -> world.setSingleton(PhysicsConfig.DEFAULT.withGravity(new Vec3(number, -9, 0)));
            case 5 ->
                world -> {
                    StaticRegistry registry = world.singleton(StaticRegistry.class);
                    world.setSingleton(
                            registry.with(registry.active().get(0).withCenter(new Vec3(number - 1.5, 1, 0))));
                };
            case 6 ->
                world -> {
                    world.set(ball, Health.full(2));
                    world.remove(ball, PhysicsBody.class);
                    world.set(ball, PhysicsBody.DEFAULT.withMass(1 + number));
                };
            case 7 ->
                world -> {
                    // A drag there and back, which the physics sees and the log does not.
                    LocalTransform was = world.get(ball, LocalTransform.class);
                    world.set(ball, LocalTransform.at(1, 0.5, 1));
                    Physics.of(world).statics();
                    world.set(ball, was);
                };
            default ->
                world -> {
                    Store<LocalTransform> transforms = world.store(LocalTransform.class);
                    transforms.doubles("position").set(transforms.rowOf(ball.index()), 1, 2 + number);
                };
        };
    }

    private static void assertMatchesStraightRun(
            Game game, Map<Long, List<Consumer<World>>> edits, long tick, boolean isLast) {
        try (Simulation straight = Simulation.create(1)) {
            LoadedScene.load(SCENE, straight.world());
            straight.detect();
            for (long at = 0; at <= tick; at++) {
                if (at < tick || isLast) {
                    edits.getOrDefault(at, List.of()).forEach(edit -> edit.accept(straight.world()));
                }
                if (at < tick) {
                    straight.step();
                }
            }
            assertThat(game.simulation.hash()).as("the hash in tick %d", tick).isEqualTo(straight.hash());
            assertThat(game.simulation.snapshot().toBytes())
                    .isEqualTo(straight.snapshot().toBytes());
        }
    }
}
