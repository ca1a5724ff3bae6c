package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.analysis.Selector;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.gameplay.Health;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.Scene;
import dev.carom.simulation.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BreakpointTest {
    private static final Scene SCENE = Scene.of(
                    Scenes.floor().with(new PhysicsLayer(4, PhysicsLayer.ALL)),
                    Scenes.ball("red ball", 0, 5, 0).with(Health.full(3)),
                    Scenes.ball("other", 9, 0.4, 0))
            .withLayerName(3, "World");

    // The ball falls 0.1635 m/s faster in each tick, and is 1 m lower after 0.452 s.
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "begin \"red ball\" floor | 58",
                "begin floor red*         | 58",
                "begin layer:World layer:1 | 58",
                "impulse > 5              | 58",
                "speed > 3.2 red*         | 20",
                "leaves -1,4,-1 1,6,1     | 28",
                "death                    | 60",
                "end red*                 | 60"
            })
    void pausesOnTheVeryTickAndFindsItAgainInTheHistory(String text, long tick) {
        Condition condition = Condition.parse(text);
        try (Game game = new Game(SCENE)) {
            game.step(1);
            game.send(new Command.SetBreakpoints(List.of(condition)));
            RunStatus status = game.play(200).status();

            assertThat(status.tick()).isCloseTo(tick, within(text.startsWith("leaves") ? 1L : 0L));
            assertThat(status.notice()).contains("red ball");
            assertThat(game.play(50).status().mode()).isEqualTo(RunStatus.Mode.PLAYING);

            Frame before = game.send(Command.Transport.PAUSE);
            assertThat(game.<List<Finding>>ask(ask -> ask.search(condition)))
                    .extracting(Finding::tick)
                    .contains(status.tick());
            assertThat(game.simulation.tick()).isEqualTo(before.tick());
        }
    }

    @Test
    void pausesWhenABodyTurnsNan() {
        try (Game game = new Game(SCENE)) {
            game.send(new Command.SetBreakpoints(List.of(Condition.parse("nan"))));
            game.step(5);
            game.world.set(game.id("other").entity(), PhysicsVelocity.of(Double.NaN, 0, 0));
            RunStatus status = game.play(10).status();
            assertThat(status.tick()).isEqualTo(6);
            assertThat(status.notice()).contains("other turned NaN");
        }
    }

    @Test
    void pausesWhenAnOverlapGetsDeep() {
        try (Game game = new Game(SCENE)) {
            game.step(30);
            game.send(new Command.SetBreakpoints(List.of(Condition.parse("depth > 0.2 other"))));
            game.send(new Command.SetField(game.id("other"), "LocalTransform", "position", new Vec3(9, 0.1, 0)));
            assertThat(game.play(10).status().notice()).contains("tick 31: the depth of other and floor is");
        }
    }

    @Test
    void aLayerThatDoesNotExistIsRefused() {
        try (Game game = new Game(SCENE)) {
            game.send(new Command.SetBreakpoints(List.of(Condition.parse("begin layer:Water"))));
            assertThat(game.events(DebugEvent.Kind.ERROR).get(0).text()).contains("no layer 'Water'", "World");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "begin",
                "end * floor",
                "depth > 0.05 a b",
                "speed < 1 \"a b\"",
                "leaves -1,0,-1 1,2.5,1 rain*",
                "nan 'a*''s'",
                "death layer:3",
                "drop"
            })
    void theTextFormReadsBack(String text) {
        assertThat(Condition.parse(text)).hasToString(text);
    }

    @Test
    void anyNameSurvivesTheTextForm() {
        for (String name : List.of("a b", "x>y", "\"q\"", "it's", "*", "layer:2", "1,2")) {
            Condition condition = new Condition.Fate(true, Selector.named(name));
            assertThat(Condition.parse(condition.toString())).isEqualTo(condition);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "explodes        | not one of begin",
                "speed 3         | > or <",
                "speed > fast    | not a finite number",
                "depth > 1e999   | not a finite number",
                "leaves 1,2,3    | a number is missing",
                "death red ball  | in quotes",
                "death \"red     | not closed"
            })
    void badTextIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> Condition.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aGamesCodePausesOnceAndNotWhenItsTickRunsAgain() {
        try (Game game = new Game(Scenes.drop())) {
            game.simulation.addSystem(Phase.AFTER_PHYSICS, world -> {
                if (world.tick() == 20) {
                    game.debugger.pause("ammo is negative");
                }
            });
            game.debugger.breakWhen("begin ball floor");

            assertThat(game.play(100).status().notice()).isEqualTo("Breakpoint in tick 20: ammo is negative");
            game.seek(5);
            assertThat(game.play(100).tick()).isEqualTo(Scenes.LANDING_TICK);

            game.play(3);
            game.debugger.pause("between ticks");
            assertThat(game.pump().status().mode()).isEqualTo(RunStatus.Mode.PAUSED);
        }
    }
}
