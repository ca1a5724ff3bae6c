package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.app.command.CaromCommand;
import dev.carom.app.terminal.Terminal;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.RecordingException;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.math.Vec3;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StreamCommandsTest extends CommandFixture {
    private static final String HELLO = "{'hello': {'protocol': 1}}";
    private static final String START =
            "{'tick': 10, 'entities': [{'name': 'floor', 'PhysicsBox': {'halfExtents': [9, 1, 9]}, 'LocalTransform': {'position': [0, -1, 0]}}, {'name': 'b', 'PhysicsRadius': {'value': 0.5}, 'Loot': {'gold': 3}}]}";

    private int files;

    private Path stream(String... lines) throws IOException {
        return Files.writeString(
                folder.resolve(files++ + ".jsonl"), String.join("\n", lines).replace('\'', '"'));
    }

    private static String at(int tick, double x, double y) {
        return "{'tick': " + tick + ", 'poses': {'b': [" + x + ", " + y + ", 0, 0, 0, 0, 1]}}";
    }

    private JsonNode replay(Path file, Object... options) {
        return carom(Stream.concat(Stream.of("replay", file, "--json"), Stream.of(options))
                        .toArray())
                .expect(0)
                .json();
    }

    @Test
    void theManualsExampleOpens() throws IOException {
        String example = Files.readString(Path.of("../docs/streams.md")).split("```(json)?\n", -1)[1];
        JsonNode tick =
                replay(Files.writeString(folder.resolve("manual.jsonl"), "\uFEFF" + example.replace("\n", "\r\n")));

        assertThat(tick.at("/bodies/0/velocity/1").asDouble()).isBetween(-6.001, -5.999);
        assertThat(tick.at("/contacts/0/impulse").asDouble()).isEqualTo(0.2);
        assertThat(tick.at("/contacts/0").has("depth")).isFalse();
        assertThat(tick.at("/events/0/type").asText()).isEqualTo("begin");
    }

    @Test
    void aRollbackBringsBackWhatWasRemovedAndARestartAddsARun() throws IOException {
        Path file = stream(
                HELLO,
                START,
                at(11, 1, 5),
                "{'tick': 14, 'removed': ['b'], 'entities': [{'name': 'wrong', 'PhysicsRadius': {}}]}",
                at(14, 2, 5),
                START);

        assertThat(replay(file, "--run", 1, "--ticks", 13)
                        .at("/bodies/0/position/0")
                        .asDouble())
                .isEqualTo(1);
        JsonNode end = replay(file, "--run", 1);
        assertThat(end.get("bodies").findValuesAsText("name")).containsExactly("b");
        assertThat(end.at("/bodies/0/position/0").asDouble()).isEqualTo(2);
        assertThat(end.get("contacts").isNull()).isTrue();
        assertThat(replay(file).get("tick").asInt()).isEqualTo(10);
    }

    @Test
    void aGameCanRestartAtAnyTick() throws IOException {
        Path file = stream(
                HELLO,
                START,
                at(11, 1, 5),
                at(12, 2, 5),
                "{'tick': 11, 'restart': true, 'entities': [{'name': 'c', 'PhysicsRadius': {}}]}");

        assertThat(replay(file).get("bodies").findValuesAsText("name")).containsExactly("c");
        assertThat(replay(file, "--run", 1).get("tick").asInt()).isEqualTo(12);
    }

    @Test
    void aGamesOwnComponentIsRecordedInEveryForm() throws IOException {
        Path file = stream(
                HELLO,
                START,
                "{'tick': 11, 'entities': [{'name': 'c', 'Loot': {'owner': 'me', 'at': [1, 2, 3]}, 'Tag': {}}]}");
        try (RecordedTimeline recorded = RecordedTimeline.open(file)) {
            recorded.goTo(11);
            NameTable names = new NameCache().names(recorded.view());
            assertThat(Stream.of("b", "c")
                            .map(name -> recorded
                                    .view()
                                    .components(names.find(name).orElseThrow())
                                    .stream()
                                    .filter(part -> part.name().equals("Loot"))
                                    .findFirst()
                                    .orElseThrow()
                                    .values()))
                    .containsExactly(List.of(3.0, "", Vec3.ZERO), List.of(Double.NaN, "me", new Vec3(1, 2, 3)));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'tick': 12, 'poses': {'b': [1, 2]}} | poses.b must be a list of 7 or 13",
                "{'tick': 12, 'poses': {'x': [0, 0, 0, 0, 0, 0, 1]}} | was not sent under entities",
                "{'tick': 12, 'entities': [{'name': 'c', 'PhysicsRadius': {'value': -1}}]} | PhysicsRadius.value",
                "{'tick': 1.5} | tick must be a whole number",
                "[12] | the line must be an object",
                "{'tick': 12, 'pos | ends too early"
            })
    void aBadLineIsNamedAndTheTicksBeforeAreKept(String line, String cause) throws IOException {
        Outcome outcome = carom("replay", stream(HELLO, START, at(11, 1, 5), line), "--json")
                .expect(0);

        assertThat(outcome.json().get("tick").asInt()).isEqualTo(11);
        assertThat(outcome.err()).contains("line 4", cause);
    }

    @Test
    void aDamagedStreamOpensOrIsRefusedByLine() throws IOException {
        String whole = String.join(
                "\n",
                "{'hello': {'protocol': 1, 'up': 'z', 'metersPerUnit': 0.5, 'tickRate': 30}}",
                START,
                at(11, 1, 5),
                "{'tick': 12, 'contacts': [{'a': 'b', 'b': 'floor', 'point': [0, 0, 0], 'depth': 1}], 'queries': [{'name': 'q', 'from': [0, 5, 0], 'to': [0, -5, 0], 'radius': 1, 'hit': 'floor'}]}",
                "{'tick': 13, 'removed': ['b'], 'contacts': []}");
        List<MatchResult> values = Pattern.compile("-?[0-9.]+|\\[[^\\[{]*?]|'\\w+'(?!:)")
                .matcher(whole)
                .results()
                .toList();
        for (MatchResult value : values) {
            for (String junk : List.of("null", "NaN", "-1", "1e300", "{}", "'b'")) {
                Path file = stream(whole.substring(0, value.start()) + junk + whole.substring(value.end()));
                try (RecordedTimeline recorded = RecordedTimeline.open(file)) {
                    recorded.goTo(recorded.last());
                    assertThat(recorded.view().tick()).isBetween(10L, 13L);
                } catch (RecordingException refusal) {
                    assertThat(refusal).hasMessageMatching(".*: line [12]: .*");
                }
            }
        }
    }

    @Test
    void centimetresWithZUpBecomeMetresWithYUp() throws IOException {
        Path file = stream(
                "{'hello': {'protocol': 1, 'up': 'z', 'metersPerUnit': 0.01}}",
                "{'tick': 0, 'entities': [{'name': 'ground', 'PhysicsBox': {'halfExtents': [900, 900, 50]}}, {'name': 'b', 'PhysicsRadius': {'value': 50}, 'LocalTransform': {'position': [100, 200, 300]}}]}");

        assertThat(replay(file).at("/bodies/0/position")).hasToString("[1.0,3.0,-2.0]");
        assertThat(carom("why", file, "b", "ground", "--json").json().get("gap").asDouble())
                .isBetween(1.999, 2.001);
    }

    @ParameterizedTest
    @CsvSource({"both, layer-mask", "either, unreported", "mover, layer-mask", "unknown, unreported"})
    void whyFollowsTheGamesFilterRule(String rule, String verdict) throws IOException {
        Path file = stream(
                "{'hello': {'protocol': 1, 'filter': '" + rule + "'}}",
                "{'tick': 0, 'contacts': [], 'entities': [{'name': 'wall', 'PhysicsBox': {}}, {'name': 'b', 'PhysicsRadius': {}, 'PhysicsLayer': {'mask': 2}}]}");

        assertThat(carom("why", file, "b", "wall", "--json")
                        .json()
                        .get("verdict")
                        .asText())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"b, 1, floor, blocked", "floor, 1, b, unreported", "b, 1, b, touching", "b, 2, floor, layer-mask"})
    void whyExplainsARay(String hit, int mask, String target, String verdict) throws IOException {
        Path file = stream(
                HELLO,
                START,
                "{'tick': 11, 'queries': [{'name': 'ray', 'from': [0, 9, 0], 'to': [0, -9, 0], 'mask': " + mask
                        + ", 'hit': '" + hit + "'}]}");

        assertThat(carom("why", file, "ray", target, "--ticks", 11, "--json")
                        .json()
                        .get("verdict")
                        .asText())
                .isEqualTo(verdict);
    }

    @Test
    void diffFindsTheFirstTickPastATolerance() throws IOException {
        Path still = stream(HELLO, START, at(11, 0, 0), at(12, 0, 0));
        Path drifting = stream(HELLO, START, at(11, 0.006, 0), at(12, 0.012, 0));

        assertThat(carom("diff", still, drifting, "--tolerance", 0.01, "--json")
                        .expect(1)
                        .json()
                        .get("tick")
                        .asInt())
                .isEqualTo(12);
        assertThat(carom("diff", still, drifting, "--json")
                        .expect(1)
                        .json()
                        .get("tick")
                        .asInt())
                .isEqualTo(11);
        carom("diff", still, drifting, "--tolerance", 0.02).expect(0);
    }

    @Test
    void aTickBecomesASceneThatRunsOn() throws IOException {
        Path scene = folder.resolve("tick.carom.json");
        Path file = stream(
                "{'hello': {'protocol': 1, 'gravity': [0, 0, 0]}}",
                START,
                "{'tick': 11, 'poses': {'b': [1, 5, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0]}}");

        assertThat(carom("convert", file, scene, "--ticks", 11).expect(0).err()).contains("Loot");
        assertThat(carom("run", scene, "--ticks", 30, "--json")
                        .json()
                        .at("/bodies/0/position/0")
                        .asDouble())
                .isBetween(1.99, 2.01);
    }

    @Test
    void captureKeepsAGameThatCrashesInMidLine() throws Exception {
        Path recording = folder.resolve("game.carom-rec");
        Capture capture = new Capture(recording);

        capture.send(stream(HELLO, START, at(11, 1, 5), "{'tick': 12, 'po"));

        assertThat(capture.status.get(60, TimeUnit.SECONDS)).isEqualTo(1);
        assertThat(replay(recording).at("/bodies/0/position/0").asDouble()).isEqualTo(1);
    }

    @Test
    void captureTurnsAwayAStrangerAndAWrongTokenAndWaitsOn() throws Exception {
        Path recording = folder.resolve("game.carom-rec");
        Capture capture = new Capture(recording, "--token", "secret");

        assertThat(capture.send(stream("GET / HTTP/1.1", ""))).contains("a stream must start with");
        assertThat(capture.send(stream(HELLO, START, ""))).contains("hello.token is missing");
        assertThat(capture.send(stream("{'hello': {'protocol': 1, 'token': 'secret'}}", START, at(11, 1, 5))))
                .isEmpty();

        assertThat(capture.status.get(60, TimeUnit.SECONDS)).isZero();
        assertThat(replay(recording).get("tick").asInt()).isEqualTo(11);
    }

    /** A running {@code carom capture} on a free port of the loopback address. */
    private static final class Capture {
        final CompletableFuture<Integer> status;
        private final int port;

        Capture(Path recording, String... options) throws IOException {
            PipedInputStream printed = new PipedInputStream();
            Terminal terminal = new Terminal(new PipedOutputStream(printed), OutputStream.nullOutputStream(), false);
            String[] arguments = Stream.concat(
                            Stream.of("capture", recording.toString(), "--port", "0"), Stream.of(options))
                    .toArray(String[]::new);
            status = CompletableFuture.supplyAsync(() -> CaromCommand.execute(terminal, arguments));
            port = Integer.parseInt(new BufferedReader(new InputStreamReader(printed, StandardCharsets.UTF_8))
                    .readLine()
                    .replaceAll("\\D", ""));
        }

        /** Sends a file, and returns the answer. */
        String send(Path stream) throws IOException {
            try (Socket game = new Socket(InetAddress.getLoopbackAddress(), port)) {
                Files.copy(stream, game.getOutputStream());
                game.shutdownOutput();
                return new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            }
        }
    }

    @Test
    void diagnosePrintsItsFindingsAndFailsTheBuild() {
        JsonNode findings = carom("diagnose", "mask-bug", "--ticks", 90, "--json")
                .expect(1)
                .json()
                .get("findings");

        assertThat(findings).singleElement().satisfies(finding -> {
            assertThat(finding.get("code").asText()).isEqualTo("fell-out");
            assertThat(finding.at("/entities/0").asText()).isEqualTo("ball 2");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"first-steps", "conveyor", "ragdolls", "obstacle-course"})
    void diagnoseFindsNothingInASoundSample(String sample) {
        carom("diagnose", sample, "--ticks", 240).expect(0);
    }
}
