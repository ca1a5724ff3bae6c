package dev.carom.debug;

import static dev.carom.debug.RemoteGame.CONTROLS;
import static dev.carom.debug.RemoteGame.START;
import static dev.carom.debug.RemoteGame.at;
import static dev.carom.debug.RemoteGame.hello;
import static dev.carom.debug.RemoteGame.moving;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Command.Transport;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.frame.SourceStatus.State;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.debug.internal.listen.ListenAddress;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The window's side of games that connect over the loopback address. */
class ListenTest {
    private int port;
    private TargetViewer window;

    @BeforeEach
    void listen() throws IOException {
        GameListener listener = new GameListener(ListenAddress.loopback(0));
        port = listener.address().port();
        window = new TargetViewer(Targets.of(listener));
    }

    @AfterEach
    void close() {
        window.close();
    }

    private RemoteGame game(String keys, int lastTick) throws IOException {
        return new RemoteGame(port).send(hello(keys), START).send(moving(1, lastTick));
    }

    private static double x(Frame frame) {
        return frame.bodies().position(0).x();
    }

    @Test
    void theViewScrubsBackWhileTheGameGoesOnAndReturnsToIt() throws IOException {
        window.awaitStatus(status -> status.source().state() == State.WAITING);
        try (RemoteGame game = game(CONTROLS, 10)) {
            assertThat(x(window.awaitTick(10))).isEqualTo(10);

            window.send(new Command.Seek(3)).awaitTick(3);
            game.send(moving(11, 20));
            Frame past = window.awaitStatus(status -> status.lastTick() == 20);
            assertThat(x(past)).isEqualTo(3);
            assertThat(past.status().source().state()).isEqualTo(State.RUNNING);

            window.send(Transport.GO_LIVE).awaitTick(20);
            game.send(at(21, 7));
            assertThat(x(window.awaitTick(21))).isEqualTo(7);
        }
    }

    @Test
    void pauseStepAndResumeReachTheGame() throws IOException {
        try (RemoteGame game = game(CONTROLS, 5)) {
            window.awaitTick(5);

            window.send(Transport.PAUSE);
            assertThat(game.hear()).hasToString("{\"pause\":true}");
            game.send(moving(6, 6));
            assertThat(window.awaitTick(6).status().mode()).isEqualTo(RunStatus.Mode.PAUSED);

            window.send(Transport.STEP);
            assertThat(game.hear()).hasToString("{\"step\":1}");
            game.send(moving(7, 7));
            assertThat(window.awaitTick(7).status().mode()).isEqualTo(RunStatus.Mode.PAUSED);

            window.send(new Command.Seek(4)).send(Transport.PLAY);
            assertThat(game.hear()).hasToString("{\"resume\":true}");
        }
    }

    @Test
    void aGameThatOffersNoControlsIsSentNothingAndOnlyTheViewPauses() throws IOException {
        try (RemoteGame game = game("'name': 'mute'", 5)) {
            ColliderId ball = window.awaitTick(5).names().find("b").orElseThrow();
            window.send(Transport.PAUSE).send(Transport.STEP).send(new Command.SetField(ball, "Loot", "gold", 4.0));
            window.awaitEvent("mute takes no edits");
            game.send(moving(6, 9));

            assertThat(window.awaitStatus(status -> status.lastTick() == 9).tick())
                    .isEqualTo(5);
            assertThat(window.target.can(Ability.SET)).isFalse();
            game.endOutput();
            assertThat(game.hear().isMissingNode()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Loot.gold > 5", "value hp < 10", "mark boss*"})
    void aBreakpointHoldsTheViewAtItsTickAndPausesTheGame(String condition) throws IOException {
        window.send(new Command.SetBreakpoints(List.of(Condition.parse(condition))));
        try (RemoteGame game = game(CONTROLS, 5)) {
            window.awaitTick(5);
            game.send(
                    "{'tick': 6, 'values': {'hp': 9}, 'marks': ['boss fight'], 'entities': [{'name': 'b', 'PhysicsRadius': {}, 'Loot': {'gold': 6}}]}",
                    at(7, 0),
                    at(8, 0));

            assertThat(game.hear().has("pause")).isTrue();
            Frame held = window.awaitStatus(
                    status -> status.lastTick() == 8 && !status.notice().isEmpty());
            assertThat(held.tick()).isEqualTo(6);
        }
    }

    @Test
    void anEditReachesTheGameInItsOwnUnitsAndItsEchoShows() throws IOException {
        try (RemoteGame game = game(CONTROLS + ", 'up': 'z', 'metersPerUnit': 0.01", 5)) {
            ColliderId ball = window.awaitTick(5).names().find("b").orElseThrow();
            window.send(Transport.PAUSE);
            game.hear();

            window.send(new Command.SetField(ball, "LocalTransform", "position", new Vec3(1, 3, -2)));
            assertThat(game.hear().at("/set/LocalTransform/position")).hasToString("[100.0,200.0,300.0]");
            window.send(new Command.SetField(ball, "Loot", "gold", 4.0));
            assertThat(game.hear()).hasToString("{\"set\":{\"name\":\"b\",\"Loot\":{\"gold\":4.0,\"owner\":\"me\"}}}");
            game.send(at(5, 100));
            assertThat(window.await(frame -> x(frame) == 1).tick()).isEqualTo(5);

            window.send(new Command.Seek(2)).send(new Command.SetField(ball, "Loot", "gold", 5.0));
            window.awaitEvent("The game is past this tick");
        }
    }

    @Test
    void aCrashKeepsTheTicksAndARestartAddsARun(@TempDir Path folder) throws IOException {
        Path kept = folder.resolve("kept.carom-rec");
        try (RemoteGame game = game("'name': 'game'", 8)) {
            window.awaitTick(8);
            window.send(new Command.StartRecording(kept))
                    .send(new Command.Seek(2))
                    .awaitTick(2);
            game.write("{\"tick\": 9, \"po".getBytes(StandardCharsets.UTF_8));
        }
        assertThat(window.awaitEvent("the stream ended")).contains("line 11");
        window.awaitStatus(status -> status.source().state() == State.DISCONNECTED);

        try (RemoteGame again = game("'name': 'game'", 3)) {
            window.awaitStatus(status -> status.runs().shown() == 2 && status.tick() == 3);
            again.send(at(4, 0));
            window.awaitTick(4);
            assertThat(window.send(new Command.ShowRun(1)).awaitTick(0).status().lastTick())
                    .isEqualTo(8);
        }
        window.send(new Command.StopRecording()).awaitTick(0);
        try (RecordingReader saved = RecordingReader.open(kept)) {
            assertThat(saved.damage()).isEmpty();
            assertThat(List.of((long) saved.runs(), saved.lastTick())).containsExactly(2L, 4L);
        }
    }

    @Test
    void aRollbackReplacesWhatTheViewAndTheDiagnosisSaw() throws IOException {
        try (RemoteGame game = game(CONTROLS, 9)) {
            game.send("{'tick': 10, 'poses': {'b': [null, 5, 0, 0, 0, 0, 1]}}");
            window.awaitTick(10);
            assertThat(diagnoseUpTo(10)).extracting(Diagnosis::code).containsExactly("nan");

            game.send(at(8, -8));
            assertThat(x(window.awaitTick(8))).isEqualTo(-8);
            assertThat(diagnoseUpTo(8)).isEmpty();
        }
    }

    @Test
    void aSecondGameShowsAsGhostsWithTheTickAtWhichTheyPart() throws IOException {
        try (RemoteGame client = game(CONTROLS + ", 'name': 'client'", 6)) {
            window.awaitTick(6);
            try (RemoteGame server = game(CONTROLS + ", 'name': 'server'", 4).send(at(5, 5.005), at(6, 6.5));
                    RemoteGame third = new RemoteGame(port)) {
                Frame parted = window.await(frame ->
                        partingTick(frame) == 6 && !frame.overlays().ghosts().isEmpty());
                assertThat(parted.status().source().comparison().orElseThrow().name())
                        .isEqualTo("server");
                assertThat(parted.overlays().ghosts())
                        .singleElement()
                        .satisfies(
                                ghost -> assertThat(ghost.pose().position().x()).isEqualTo(6.5));
                window.send(new Command.Tolerance(0.001)).await(frame -> partingTick(frame) == 5);

                server.send(moving(5, 6));
                window.await(frame -> partingTick(frame) < 0
                        && frame.status().source().comparison().orElseThrow().comparedUpTo() == 6);

                assertThat(third.send(hello("'name': 'third'"))
                                .hear()
                                .path("error")
                                .asText())
                        .contains("two games are connected");
                window.send(new Command.SwapSources()).send(Transport.PAUSE);
                assertThat(List.of(client.hear(), server.hear())).allMatch(command -> command.has("pause"));
                window.awaitStatus(status -> status.source().name().equals("server"));
            }
        }
    }

    private static long partingTick(Frame frame) {
        return frame.status()
                .source()
                .comparison()
                .flatMap(SourceStatus.Comparison::firstDifference)
                .map(Difference::tick)
                .orElse(-1L);
    }

    @Test
    void aProgramThatIsNoGameIsToldWhyAndTheNextGameStillConnects() throws IOException {
        try (RemoteGame browser = new RemoteGame(port).send("GET / HTTP/1.1", "Host: localhost", "")) {
            JsonNode answer = browser.hear();
            assertThat(answer.path("error").asText()).startsWith("line 1: a stream must start with");
        }
        window.awaitEvent("was refused at line 1");

        try (RemoteGame game = game(CONTROLS, 2)) {
            window.awaitTick(2);
            assertThat(game.send("{'tick': 3, 'poses': {'b': [1]}}")
                            .hear()
                            .path("error")
                            .asText())
                    .startsWith("line 5: poses.b");
        }
        assertThat(window.awaitStatus(status -> status.source().state() == State.DISCONNECTED)
                        .tick())
                .isEqualTo(2);
    }

    @Test
    void closingTheWindowLetsAPausedGameGoAndFreesThePort() throws IOException {
        try (RemoteGame game = game(CONTROLS, 2)) {
            window.awaitTick(2);
            window.send(Transport.PAUSE);
            game.hear();

            window.close();

            assertThat(game.hear().isMissingNode()).isTrue();
        }
        new GameListener(ListenAddress.loopback(port)).close();
    }

    @Test
    void aRestartThatOvertakesItsOldStreamIsANewRunButALivingNamesakeIsASecondSource(@TempDir Path folder)
            throws IOException {
        game("'name': 'game'", 100).close();
        window.awaitStatus(status -> status.source().state() != State.WAITING
                && status.source().name().equals("game"));
        try (RemoteGame again = game("'name': 'game'", 3)) {
            assertThat(window.awaitStatus(status -> status.runs().shown() == 2 && status.tick() == 3)
                            .status()
                            .source()
                            .comparison())
                    .isEmpty();

            try (RemoteGame twin = game("'name': 'game'", 3)) {
                again.send(at(4, 4));
                twin.send(at(4, 5));
                window.await(frame -> partingTick(frame) == 4);
            }
            try (RecordingReader range = RecordingReader.open(window.target
                    .ask()
                    .record(2, 4, folder.resolve("range.carom-rec"))
                    .join())) {
                assertThat(List.of(range.firstTick(), range.lastTick())).containsExactly(2L, 4L);
            }
        }
    }

    private List<Diagnosis> diagnoseUpTo(long tick) {
        return Stream.generate(() -> window.target.ask().diagnose().join())
                .limit(1000)
                .filter(report -> report.upTo() == tick)
                .findFirst()
                .orElseThrow()
                .findings();
    }
}
