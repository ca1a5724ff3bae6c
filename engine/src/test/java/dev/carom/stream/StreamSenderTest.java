package dev.carom.stream;

import static dev.carom.stream.SeenTick.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Box;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.DynamicBodyBuilder;
import dev.carom.physics.StaticBodyBuilder;
import dev.carom.simulation.Phase;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.SimulationException;
import dev.carom.simulation.Snapshot;
import dev.carom.stream.internal.Drawing;
import dev.carom.stream.internal.TickOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamSenderTest {
    @TempDir
    Path folder;

    private final Simulation simulation = Simulation.create(1);
    private final World world = simulation.world();
    private final Entity ball = DynamicBodyBuilder.sphere(0.5)
            .named("ball")
            .velocity(60, 0, 0)
            .gravityScale(0)
            .spawn(world);

    record Loot(int gold) {}

    @AfterEach
    void closeTheSimulation() {
        simulation.close();
    }

    private StreamSender attach(Listener listener) throws IOException {
        StreamSender sender =
                StreamSender.attach(simulation, SenderOptions.offline().withPort(listener.port()));
        listener.accept();
        return sender;
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        for (int millis = 0; !condition.getAsBoolean(); millis++) {
            assertThat(millis).isLessThan(1000 * Listener.PATIENCE_SECONDS);
            Thread.sleep(1);
        }
    }

    @Test
    void aGamesOwnOutputAndComponentsBelongToTheirTick() {
        Path file = folder.resolve("game.jsonl");
        DebugOutput output = DebugOutput.of(world);
        assertThat(output.isEnabled()).isFalse();
        try (StreamSender sender =
                StreamSender.attach(simulation, SenderOptions.offline().withFile(file))) {
            simulation.step();
            world.set(ball, new Loot(3));
            sender.output().line("aim", Vec3.ZERO, new Vec3(Double.NaN, 1, 2), 0xFF8000);
            output.arrow("aim", Vec3.ZERO, Vec3.Y, 0);
            output.capsule("aim", Vec3.ZERO, Vec3.Y, 1, 0);
            output.sphere("aim", Vec3.ZERO, 1, 0);
            output.box("aim", Pose.IDENTITY, Vec3.Y, 0);
            output.label("names", Vec3.Y, "größe \"1\"\n", 0);
            output.log("spawned");
            output.value("health", 9);
            output.mark("fired");
            output.query("shot", Vec3.ZERO, Vec3.X, 0.25, -1, "ball");
            simulation.step(2);
        }

        SeenTick tick = SeenTick.of(file, 2);
        assertThat(tick.output().drawings()).map(Drawing::kind).containsExactly(Drawing.Kind.values());
        assertThat(tick.output().drawings().get(0).color()).isEqualTo(0xFF8000);
        assertThat(tick.output().drawings().get(5).text()).isEqualTo("größe \"1\"\n");
        assertThat(tick.output().log()).containsExactly("spawned");
        assertThat(tick.output().marks()).containsExactly("fired");
        assertThat(tick.output().values()).containsExactly(Map.entry("health", 9.0));
        assertThat(tick.output().queries())
                .containsExactly(new TickOutput.ReportedQuery("shot", Vec3.ZERO, Vec3.X, 0.25, -1, List.of("ball")));
        assertThat(tick.components().get("ball"))
                .anyMatch(part -> part.name().equals("Loot") && part.values().equals(List.of(3.0)));
        assertThat(SeenTick.of(file, 3).output()).isEqualTo(TickOutput.NONE);
        assertThat(output.isEnabled()).isFalse();
    }

    @Test
    void aPauseHoldsTheGameInItsStepUntilTheListenerVanishes() throws Exception {
        try (Listener listener = new Listener(folder);
                StreamSender sender = attach(listener)) {
            AtomicBoolean isOver = new AtomicBoolean();
            Thread game = new Thread(() -> {
                while (!isOver.get()) {
                    simulation.step();
                }
            });
            game.start();
            listener.send("{'pause': true}");
            await(() -> game.getState() == Thread.State.WAITING
                    && Stream.of(game.getStackTrace())
                            .anyMatch(call -> call.getMethodName().equals("await")));
            long paused = simulation.tick();
            listener.send("{'step': 2}");
            listener.readUntil(line -> line.path("tick").asLong() == paused + 2);
            listener.send("this is no command");
            listener.send("{'set': {'name': 'nobody'}}");
            assertThat(listener.readUntil(line -> line.has("log")).toString())
                    .contains("\"tick\":" + (paused + 2), "nobody was not changed");

            isOver.set(true);
            listener.leave();
            game.join(1000 * Listener.PATIENCE_SECONDS);
            assertThat(simulation.tick()).isEqualTo(paused + 3);
            assertThat(sender.isConnected()).isFalse();
        }
    }

    @Test
    void aListenerThatDoesNotReadMissesTicksAndThenGetsWhatChanged() throws Exception {
        try (Listener listener = new Listener(folder);
                StreamSender sender = attach(listener)) {
            String bulk = "x".repeat(1 << 20);
            while (sender.droppedTicks() == 0) {
                sender.output().label("bulk", Vec3.ZERO, bulk, 0);
                simulation.step();
            }
            world.destroy(ball);
            DynamicBodyBuilder.sphere(2)
                    .named("late")
                    .at(1, 2, 3)
                    .gravityScale(0)
                    .spawn(world);
            sender.output().log("while it was behind");
            simulation.step(10);

            FutureTask<JsonNode> reading = new FutureTask<>(() -> listener.readUntil(line -> line.has("log")));
            new Thread(reading).start();
            await(() -> {
                simulation.step();
                return reading.isDone();
            });
            SeenTick tick = listener.seen(reading.get().get("tick").asLong());
            assertThat(tick.entries()).containsOnlyKeys("late");
            assertNear(tick.position("late"), 1, 2, 3, 1e-9);
            assertThat(tick.output().log()).containsExactly("while it was behind");
            assertThat(tick.engine().droppedTicks()).isPositive();
        }
    }

    @Test
    void aListenerThatComesBackGetsTheWholeWorld() throws Exception {
        try (Listener listener = new Listener(folder);
                StreamSender sender = attach(listener)) {
            simulation.step();
            listener.readTick(1);
            listener.accept();
            await(sender::isConnected);
            simulation.step();
            assertNear(listener.readTick(2).position("ball"), 2, 0, 0, 1e-9);
        }
    }

    @Test
    void aRollbackBringsBackWhatWasDestroyed() {
        Path file = folder.resolve("game.jsonl");
        StreamSender sender =
                StreamSender.attach(simulation, SenderOptions.offline().withFile(file));
        simulation.step(3);
        Snapshot snapshot = simulation.snapshot();
        world.destroy(ball);
        DynamicBodyBuilder.sphere(1).named("mispredicted").spawn(world);
        simulation.step(3);
        simulation.restore(snapshot);
        simulation.step();
        sender.close();

        assertThat(SeenTick.of(file, 4).entries()).containsOnlyKeys("ball");
        assertNear(SeenTick.of(file, 4).position("ball"), 4, 0, 0, 1e-9);
    }

    @Test
    void theHistoryHoldsTheLastSecondsWithAllThatCameBefore() throws IOException {
        Path file = folder.resolve("last.jsonl");
        StaticBodyBuilder.of(new Box(Vec3.all(1))).named("wall").at(0, 9, 0).spawn(world);
        try (StreamSender sender =
                StreamSender.attach(simulation, SenderOptions.offline().withHistory(0.5))) {
            assertThatThrownBy(() -> sender.saveHistory(file)).hasMessage("No tick has run yet");
            simulation.step(100);
            sender.saveHistory(file);
        }

        assertThat(Files.readAllLines(file)).hasSize(1 + 30);
        assertNear(SeenTick.of(file, 71).position("ball"), 71, 0, 0, 1e-9);
        assertNear(SeenTick.of(file, 100).position("wall"), 0, 9, 0, 1e-9);
    }

    @Test
    void aSystemThatThrowsWritesTheHistory() {
        Path file = folder.resolve("failure.jsonl");
        simulation.addSystem(Phase.AFTER_PHYSICS, unused -> {
            if (world.tick() == 5) {
                throw new IllegalStateException("out of ammo");
            }
        });
        StreamSender sender =
                StreamSender.attach(simulation, SenderOptions.offline().withHistory(1, file));
        assertThatThrownBy(() -> simulation.step(9)).isInstanceOf(SimulationException.class);
        sender.close();

        assertThat(SeenTick.of(file, 5).output().log())
                .singleElement()
                .asString()
                .contains("out of ammo");
    }

    @Test
    void anExceptionThatEndsTheGamesThreadWritesTheHistory() throws InterruptedException {
        Path file = folder.resolve("failure.jsonl");
        Thread game = new Thread(() -> {
            try (StreamSender sender =
                    StreamSender.attach(simulation, SenderOptions.offline().withHistory(1, file))) {
                sender.output().mark("start");
                simulation.step(7);
                throw new IllegalStateException("out of ammo");
            }
        });
        List<Throwable> handled = new ArrayList<>();
        game.setUncaughtExceptionHandler((thread, failure) -> handled.add(failure));
        game.start();
        game.join();

        assertThat(handled).hasSize(1);
        assertNear(SeenTick.of(file, 7).position("ball"), 7, 0, 0, 1e-9);
    }

    @Test
    void aFileThatCannotBeWrittenLeavesTheGameRunning() {
        try (StreamSender sender =
                StreamSender.attach(simulation, SenderOptions.offline().withFile(folder.resolve("no/game.jsonl")))) {
            simulation.step(3);
            assertThat(sender.output().isEnabled()).isFalse();
        }
    }
}
