package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.TickNumber;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.recording.Replay;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.simulation.Phase;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import dev.carom.stream.DebugOutput;
import dev.carom.stream.internal.Drawing;
import dev.carom.stream.internal.TickOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that steps and restores its own simulation. The expected states come from a twin without a debugger. */
class GameLoopTest {
    @TempDir
    Path folder;

    private static Simulation twin(Scene scene) {
        Simulation twin = Simulation.create(1);
        LoadedScene.load(scene, twin.world());
        return twin;
    }

    private static void kick(Simulation simulation, double speed) {
        simulation.world().set(simulation.world().named("ball 0").orElseThrow(), PhysicsVelocity.of(speed, 3, 0));
    }

    private static void assertReplays(Path file, int run, long lastTick, long lastHash) {
        try (Replay replay = Replay.open(file, run)) {
            while (replay.next()) {
                assertThat(replay.mismatch()).isEmpty();
            }
            assertThat(replay.recorded().tick()).isEqualTo(lastTick);
            assertThat(replay.recorded().hash(lastTick)).isEqualTo(lastHash);
        }
    }

    @Test
    void aRollbackReplacesTheTicksAfterIt() throws IOException {
        Path file = folder.resolve("rollback.carom-rec");
        try (Game game = new Game(Scenes.heap(8));
                Simulation twin = twin(Scenes.heap(8))) {
            game.debugger.record(file);
            game.step(97);
            Snapshot saved = game.simulation.snapshot();
            game.step(3);
            game.simulation.restore(saved);
            kick(game.simulation, 2);
            game.simulation.step(3);
            twin.step(97);
            kick(twin, 2);
            twin.step(3);

            assertThat(game.seek(50).status().runs()).isEqualTo(RunStatus.Runs.ONE);
            game.seek(100);
            assertThat(game.simulation.hash()).isEqualTo(twin.hash());
            game.debugger.stopRecording();
            assertReplays(file, 1, 100, twin.hash());
        }
    }

    @Test
    void aRecordingEndsAtARollbackThatNoTickFollows() throws IOException {
        Path file = folder.resolve("cut.carom-rec");
        try (Game game = new Game(Scenes.heap(8))) {
            game.debugger.record(file);
            game.step(20);
            Snapshot saved = game.simulation.snapshot();
            game.step(5);
            game.simulation.restore(saved);
            game.debugger.stopRecording();
            assertReplays(file, 1, 20, game.simulation.hash());
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 150_000, Debugger.DEFAULT_HISTORY_BYTES})
    void anyMixOfRollbacksCorrectionsAndScrubsMatchesAGameWithoutADebugger(long budget) throws IOException {
        Path file = folder.resolve("netcode.carom-rec");
        Random random = new Random(budget);
        try (Game game = new Game(Scenes.heap(8), budget);
                Simulation twin = twin(Scenes.heap(8))) {
            game.debugger.record(file);
            List<Snapshot> saved = new ArrayList<>();
            Map<Long, Long> hashes = new HashMap<>();
            for (int frame = 0; frame < 150; frame++) {
                int ticks = 1;
                if (saved.size() > 8 && random.nextBoolean()) {
                    ticks += random.nextInt(6);
                    Snapshot snapshot = saved.get(saved.size() - ticks);
                    saved.subList(saved.size() - ticks, saved.size()).clear();
                    twin.restore(snapshot);
                    if (random.nextBoolean()) {
                        // A server's state, which the game's own history never had.
                        kick(twin, random.nextDouble());
                        snapshot = twin.snapshot();
                    }
                    game.simulation.restore(snapshot);
                    ticks++;
                }
                for (; ticks > 0; ticks--) {
                    double speed = random.nextDouble();
                    if (speed < 0.3) {
                        List.of(game.simulation, twin).forEach(each -> kick(each, speed));
                    }
                    saved.add(game.simulation.snapshot());
                    game.simulation.step();
                    twin.step();
                    hashes.put(twin.tick(), twin.hash());
                }
                if (frame % 5 == 4) {
                    long shown = game.seek(1 + random.nextLong(twin.tick())).tick();
                    assertThat(game.simulation.hash()).as("tick %d", shown).isEqualTo(hashes.get(shown));
                    assertThat(game.seek(twin.tick()).status().runs()).isEqualTo(RunStatus.Runs.ONE);
                }
                assertThat(game.simulation.hash()).isEqualTo(twin.hash());
            }
            game.debugger.stopRecording();
            assertReplays(file, 1, twin.tick(), twin.hash());
            assertThat(game.events(DebugEvent.Kind.ERROR)).isEmpty();
        }
    }

    @Test
    void aDirectStepExtendsTheHistoryEvenWhileThePastIsInView() {
        try (Game game = new Game(Scenes.heap(8));
                Simulation twin = twin(Scenes.heap(8))) {
            game.step(30);
            game.seek(10);
            game.simulation.step();
            twin.step(31);

            assertThat(game.simulation.hash()).isEqualTo(twin.hash());
            assertThat(game.pump().status())
                    .extracting(RunStatus::firstTick, RunStatus::tick, RunStatus::lastTick)
                    .containsExactly(0L, 31L, 31L);
        }
    }

    @Test
    void aRestartKeepsTheRunBeforeIt() throws IOException {
        Path file = folder.resolve("restart.carom-rec");
        try (Game game = new Game(Scenes.heap(8))) {
            game.debugger.record(file);
            Snapshot start = game.simulation.snapshot();
            game.step(40);
            long endOfFirst = game.simulation.hash();
            game.simulation.restore(start);
            kick(game.simulation, 2);
            assertThat(game.step(25).status().runs()).isEqualTo(new RunStatus.Runs(1, 2, 2));
            long endOfSecond = game.simulation.hash();
            kick(game.simulation, 1);
            long withInput = game.simulation.hash();

            assertThat(game.send(new Command.ShowRun(1)).status().lastTick()).isEqualTo(40);
            assertThat(game.play(100).tick()).isEqualTo(40);
            assertThat(game.simulation.hash()).isEqualTo(endOfFirst);
            game.send(new Command.Destroy(game.id("ball 1")));
            assertThat(game.events(DebugEvent.Kind.ERROR).get(0).text()).contains("Run 1 is over");

            game.debugger.close();
            assertThat(game.simulation.hash()).isEqualTo(withInput);
            assertReplays(file, 1, 40, endOfFirst);
            assertReplays(file, 2, 25, endOfSecond);
        }
    }

    @Test
    void aRestartFromInsideATickStartsARun() {
        try (Game game = new Game(Scenes.drop())) {
            Snapshot start = game.simulation.snapshot();
            game.simulation.addSystem(Phase.AFTER_DESTROY, world -> {
                if (world.tick() == 20) {
                    game.simulation.restore(start);
                }
            });

            RunStatus status = game.step(25).status();
            assertThat(status.tick()).isEqualTo(5);
            assertThat(status.runs().last()).isEqualTo(2);
            assertThat(game.send(new Command.ShowRun(1)).status().lastTick()).isEqualTo(19);
        }
    }

    @Test
    void runsPastTheBudgetAreDroppedOldestFirstWithANotice() {
        long budget = 200_000;
        try (Game game = new Game(Scenes.heap(18), budget)) {
            Snapshot start = game.simulation.snapshot();
            for (int run = 0; run < 40; run++) {
                game.simulation.restore(start);
                assertThat(game.step(10).status().historyBytes()).isLessThanOrEqualTo(budget);
            }
            int oldest = game.pump().status().runs().first();
            assertThat(oldest).isBetween(2, 39);
            assertThat(game.send(new Command.ShowRun(oldest)).status().lastTick())
                    .isEqualTo(10);
            assertThat(game.events(DebugEvent.Kind.NOTICE))
                    .filteredOn(event -> event.text().contains("oldest runs"))
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.5, false, 60", "4, false, 120", "4, true, 480"})
    void aGameSeesEveryTickAndItsEventsAtAnySpeed(double speed, boolean passesUpdate, int ticks) {
        Scene scene = Scenes.heap(18).add(Scenes.ball("resting", 9, 0.5, 0));
        try (Game game = new Game(scene);
                Simulation twin = twin(scene)) {
            Runnable update = () -> {
                twin.step();
                assertThat(game.simulation.tick()).isEqualTo(twin.tick());
                assertThat(game.simulation.physics().events())
                        .isEqualTo(twin.physics().events());
            };
            game.window.send(new Command.Speed(speed));
            game.window.send(Command.Transport.PLAY);
            for (int frame = 0; frame < 120; frame++) {
                if (passesUpdate) {
                    game.debugger.pump(update);
                } else if (game.debugger.pump()) {
                    update.run();
                }
                game.window.takeFrame();
            }
            assertThat(twin.tick()).isEqualTo(ticks);
        }
    }

    @Test
    void aContactThatThePausedWindowShowsFirstStillBeginsForTheGame() {
        Scene scene = Scenes.drop().add(Scenes.ball("resting", 9, 0.5, 0));
        try (Game game = new Game(scene);
                Simulation twin = twin(scene)) {
            game.step(5);
            twin.step(5);
            List.of(game.world, twin.world())
                    .forEach(world -> world.spawn(LocalTransform.at(4, 0.45, 0), new PhysicsRadius(0.5)));
            assertThat(game.pump().contacts().count).isEqualTo(2);
            game.step(1);
            twin.step();

            assertThat(game.simulation.physics().events())
                    .hasSize(1)
                    .isEqualTo(twin.physics().events());
            assertThat(game.events(DebugEvent.Kind.BEGIN))
                    .extracting(DebugEvent::tick)
                    .containsExactly(0L, 6L);
        }
    }

    @Test
    void stepsThatQueueUpReachTheGameOneByOne() {
        try (Game game = new Game(Scenes.drop())) {
            List.of(Command.Transport.STEP, Command.Transport.STEP, new Command.Seek(0))
                    .forEach(game.window::send);
            for (long tick = 1; tick <= 2; tick++) {
                assertThat(game.debugger.pump()).isTrue();
                assertThat(game.simulation.tick()).isEqualTo(tick);
            }
            assertThat(game.debugger.pump()).isFalse();
        }
    }

    @Test
    void whatAGameDrawsLogsAndCastsStaysWithItsTick() {
        try (Game game = new Game(Scenes.drop())) {
            DebugOutput output = DebugOutput.of(game.world);
            game.simulation.addSystem(Phase.AFTER_PHYSICS, world -> {
                output.label("ai", Vec3.ZERO, "tick " + world.tick(), 0);
                output.value("twice", 2.0 * world.tick());
                output.log("ran " + world.tick());
                output.query("sight", new Vec3(3, 9, 0), new Vec3(3, 4, 0), 0, -1);
            });
            game.step(20);

            TickOutput past = game.seek(7).overlays().output();

            assertThat(past.drawings()).extracting(Drawing::text).containsExactly("tick 7");
            assertThat(game.ask(run -> run.plot(new TickNumber.GameValue("twice")))
                            .at(13))
                    .isEqualTo(26);
            assertThat(game.events(DebugEvent.Kind.LOG)).hasSize(20);
            assertThat(game.ask(run -> run.why(past.queries().get(0), List.of(game.id("ball"))))
                            .get(0)
                            .why()
                            .text())
                    .isEqualTo("sight misses ball by 2.5 m.");
        }
    }
}
