package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.World;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.LoadedScene;
import dev.carom.simulation.Phase;
import dev.carom.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DebuggerTest {
    record Mana(double left, String school) {}

    private static final class Curse implements EcsSystem {
        boolean armed = true;

        @Override
        public void onUpdate(World world) {
            if (armed && world.tick() == 20) {
                world.set(world.named("ball").orElseThrow(), LocalTransform.at(99, 99, 99));
                throw new IllegalStateException("out of candles");
            }
        }
    }

    @Test
    void withoutAWindowPumpingIsStepping() {
        try (Simulation pumped = Simulation.create(1);
                Simulation stepped = Simulation.create(1);
                Debugger debugger = Debugger.attach(pumped)) {
            LoadedScene.load(Scenes.heap(18), pumped.world());
            LoadedScene.load(Scenes.heap(18), stepped.world());
            for (int tick = 0; tick < 100; tick++) {
                assertThat(debugger.pump()).isTrue();
                stepped.step();
            }
            assertThat(pumped.hash()).isEqualTo(stepped.hash());
            assertThatThrownBy(() -> Debugger.attach(pumped)).hasMessageContaining("has a debugger already");
        }
    }

    @Test
    void aGamesOwnComponentsAreShownAndEdited() {
        try (Game game = new Game(Scenes.drop())) {
            ColliderId ball = game.id("ball");
            game.world.set(ball.entity(), new Mana(3, "fire"));
            game.window.want(FrameRequest.NOTHING.withWatched(List.of(ball)));
            assertThat(game.pump().watched().get(0).find(Mana.class)).hasValue(new Mana(3, "fire"));

            game.send(new Command.SetField(ball, "Mana", "left", 7.0));
            assertThat(game.world.get(ball.entity(), Mana.class).left()).isEqualTo(7);
        }
    }

    @Test
    void whatAGameWritesToThePastIsUndoneAndClosingTheWindowReturnsToThePresent() {
        try (Game game = new Game(Scenes.heap(8))) {
            game.step(50);
            long present = game.simulation.hash();
            game.seek(10);
            game.world.spawn(LocalTransform.at(0, 3, 0), new PhysicsRadius(1));
            assertThat(game.debugger.pump()).isFalse();
            assertThat(game.step(40).status().lastTick()).isEqualTo(50);
            assertThat(game.simulation.hash()).isEqualTo(present);

            game.seek(10);
            game.window.close();
            assertThat(game.debugger.pump()).isTrue();
            assertThat(game.simulation.tick()).isEqualTo(51);
        }
    }

    @Test
    void anExceptionPausesAtTheLastWholeTickAndNamesTheSystem() {
        try (Game game = new Game(Scenes.drop())) {
            Curse curse = new Curse();
            game.simulation.addSystem(Phase.AFTER_DESTROY, curse);
            Frame frame = game.play(50);

            assertThat(frame.status().failed()).isTrue();
            assertThat(frame.status().notice()).contains("Curse", "20", "out of candles");
            assertThat(frame.tick()).isEqualTo(19);
            assertThat(frame.bodies().position(0).x()).isZero();

            curse.armed = false;
            assertThat(game.step(1).tick()).isEqualTo(20);
        }
    }

    @Test
    void withoutAWindowTheExceptionIsTheGames() {
        try (Game game = new Game(Scenes.drop())) {
            game.simulation.addSystem(Phase.AFTER_DESTROY, new Curse());
            game.window.close();
            IntStream.range(1, 20).forEach(unused -> game.debugger.pump());
            assertThatThrownBy(game.debugger::pump).hasMessageContaining("out of candles");
        }
    }

    @Test
    void aLongSeekShowsProgressAndCanBeCancelled() {
        try (Game game = new Game(Scenes.drop())) {
            game.step(100);
            game.seek(0);
            List<RunStatus> seen = new ArrayList<>();
            game.simulation.addSystem(Phase.AFTER_DESTROY, world -> {
                if (seen.isEmpty()) {
                    beSlow();
                    game.window.takeFrame().map(Frame::status).ifPresent(status -> {
                        seen.add(status);
                        game.window.send(Command.Transport.PAUSE);
                    });
                }
            });
            CompletableFuture<List<Finding>> search = game.window.ask().search(Condition.parse("nan"));
            game.pump();

            assertThat(seen.get(0).mode()).isEqualTo(RunStatus.Mode.SEEKING);
            assertThat(seen.get(0).progress()).isStrictlyBetween(0.0, 1.0);
            assertThat(search).isCancelled();
            assertThat(game.pump().status())
                    .extracting(RunStatus::mode, RunStatus::tick)
                    .containsExactly(RunStatus.Mode.PAUSED, 0L);
        }
    }

    @Test
    void aCancelledSeekReturnsToTheTickThatItLeft() {
        try (Game game = new Game(Scenes.drop())) {
            game.step(100);
            game.seek(1);
            long left = game.simulation.hash();
            AtomicBoolean isArmed = new AtomicBoolean();
            game.simulation.addSystem(Phase.AFTER_DESTROY, world -> {
                if (isArmed.getAndSet(false)) {
                    beSlow();
                    game.window.send(Command.Transport.PAUSE);
                }
            });
            isArmed.set(true);

            // Keyframes are at least eight ticks apart, so this takes more than one step.
            assertThat(game.seek(7).tick()).isEqualTo(1);
            assertThat(game.simulation.hash()).isEqualTo(left);
        }
    }

    /** Takes long enough for a walk to show its progress and heed a cancel. */
    private static void beSlow() {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(150);
        while (System.nanoTime() < end) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }
}
