package dev.carom.debug;

import static dev.carom.debug.RemoteGame.START;
import static dev.carom.debug.RemoteGame.at;
import static dev.carom.debug.RemoteGame.bytes;
import static dev.carom.debug.RemoteGame.hello;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.analysis.Candidates;
import dev.carom.debug.internal.analysis.QueryWhy;
import dev.carom.debug.internal.diagnosis.Diagnoser;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.listen.GameConnection;
import dev.carom.debug.internal.listen.GameServer;
import dev.carom.debug.internal.listen.ListenAddress;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.TemporaryRecording;
import dev.carom.debug.internal.run.FrameBuilder;
import dev.carom.debug.internal.stream.TickSink;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.scene.LoadedScene;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Bad input to a server of the test's own, on the loopback address. */
class GameServerTest implements GameServer.Receiver {
    private static final String HELLO = hello("'token': 'secret'");

    private final BlockingQueue<String> outcomes = new LinkedBlockingQueue<>();
    private GameServer server;
    private TemporaryRecording recording;

    @BeforeEach
    void listen() throws IOException {
        recording = new TemporaryRecording(Path.of("game"));
        server = new GameServer(new ListenAddress(InetAddress.getLoopbackAddress(), 0, "secret"));
        server.start(this);
    }

    @AfterEach
    void close() throws IOException {
        server.close();
        recording.close();
    }

    @Override
    public TickSink admit(GameConnection game) {
        return recording;
    }

    @Override
    public void left(GameConnection game, Optional<String> problem) {
        outcomes.add(problem.orElse("clean"));
    }

    @Override
    public void refused(String message) {
        outcomes.add(message);
    }

    private String outcomeOf(byte[]... parts) throws IOException, InterruptedException {
        try (RemoteGame game = new RemoteGame(server.address().port())) {
            for (byte[] part : parts) {
                game.write(part);
            }
        }
        return outcomes.poll(30, TimeUnit.SECONDS);
    }

    @Test
    void onlyTheRightTokenIsAdmitted() throws Exception {
        assertThat(outcomeOf(bytes(hello("'name': 'a'"), START))).endsWith("hello.token is missing");
        assertThat(outcomeOf(bytes(hello("'token': 'secre'"), START))).endsWith("hello.token is wrong");
        assertThat(recording.hasTicks()).isFalse();

        assertThat(outcomeOf(bytes(HELLO, START))).isEqualTo("clean");
        assertThat(recording.hasTicks()).isTrue();
    }

    /** Nothing is bound to it. */
    @Test
    void anAddressOtherThanTheLoopbackAlwaysHasAToken() throws IOException {
        InetAddress any = InetAddress.getByAddress(new byte[4]);

        assertThat(new ListenAddress(any, 0, "").token())
                .hasSize(32)
                .isNotEqualTo(new ListenAddress(any, 0, "").token());
        assertThat(ListenAddress.loopback(0).token()).isEmpty();
    }

    @Test
    void aLinePastItsLimitEndsTheStreamAndKeepsTheTicksBefore() throws Exception {
        byte[] spaces = " ".repeat((64 << 20) + 1).getBytes(StandardCharsets.US_ASCII);

        assertThat(outcomeOf(Arrays.copyOf(spaces, (64 << 10) + 1))).endsWith("in at most 64 KiB");
        assertThat(outcomeOf(bytes(HELLO, START, at(1, 1)), spaces))
                .isEqualTo("line 4: the line is longer than 64 MiB");
        assertThat(recording.open().last()).isEqualTo(1);
    }

    @Test
    void silentConnectionsDoNotKeepAGameOut() throws Exception {
        List<RemoteGame> silent = new ArrayList<>();
        for (int count = 0; count < 20; count++) {
            silent.add(new RemoteGame(server.address().port()));
        }

        assertThat(outcomeOf(bytes(HELLO, START))).isEqualTo("clean");
        assertThat(silent.get(0).hear().isMissingNode()).isTrue();
        for (RemoteGame each : silent) {
            each.close();
        }
    }

    @Test
    void aDamagedStreamEndsAtANamedLineAndWhatWasKeptCanBeShownAndDiagnosed() throws Exception {
        byte[] whole = bytes(
                "{'tick': 1, 'ids': {'b': 1}, 'poses': {'b': [1, 0.4, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0]}, 'contacts': [{'a': 'b', 'b': 'floor', 'point': [0, 0, 0], 'normal': [0, 1, 0], 'depth': 0.1}]}",
                "{'tick': 2, 'entities': [{'name': 'c', 'PhysicsCapsule': {'radius': 0.3}, 'PhysicsKinematicTag': {}, 'CharacterController': {'velocity': [1, 0, 0]}}, {'name': 'j', 'PhysicsJoint': {'type': 'hinge', 'a': 'b'}}, {'name': 'p', 'PhysicsBox': {}, 'PhysicsPart': {'body': 'b'}}], 'joints': [{'name': 'j', 'force': 2}]}",
                "{'tick': 4, 'draw': [{'shape': 'box', 'at': [0, 1, 0], 'halfExtents': [1, 1, 1], 'color': '#ff0000'}], 'log': ['x'], 'values': {'hp': 1}, 'marks': ['m'], 'queries': [{'name': 'q', 'from': [0, 5, 0], 'to': [0, -5, 0], 'shape': {'PhysicsBox': {}}, 'hit': 'floor'}]}",
                "{'tick': 5, 'packedPoses': {'ids': 'AQAAAA==', 'positions': 'AACAPwAAgD8AAIA/', 'rotations': 'AAAAAAAAAAAAAAAAAACAPw=='}, 'packedContacts': {'a': '', 'b': ''}}",
                "{'tick': 3, 'removed': ['b'], 'contacts': []}");
        String text = new String(whole, StandardCharsets.UTF_8);
        List<MatchResult> values = Pattern.compile("-?[0-9.]+|\\[[^\\[{]*?]|\\{}|\"[\\w#/=]+\"")
                .matcher(text)
                .results()
                .toList();
        List<String> junk = List.of(
                "null", "NaN", "-1", "0", "1e300", "1e-300", "{}", "[]", "[[]]", "\"b\"", "\"p\"", "\"j\"", "\"\"",
                "true");
        assertThat(outcomeOf(bytes(HELLO, START), whole)).isEqualTo("clean");
        Random random = new Random(16);
        int rounds = Integer.getInteger("carom.fuzz.rounds", 60);
        for (int round = 0; round < rounds; round++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            byte[] damaged = (text.substring(0, value.start())
                            + junk.get(random.nextInt(junk.size()))
                            + text.substring(value.end()))
                    .getBytes(StandardCharsets.UTF_8);
            if (round % 5 == 0) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            }
            assertThat(outcomeOf(bytes(HELLO, START), damaged))
                    .as(new String(damaged, StandardCharsets.UTF_8))
                    .matches("clean|line [3-8]: (?s).*");
        }

        RecordedTimeline kept = recording.open();
        assertThat(kept.runs().last()).isGreaterThanOrEqualTo(rounds);
        for (int run = 1; run <= kept.runs().last(); run++) {
            kept.showRun(run);
            Diagnoser diagnoser = new Diagnoser();
            do {
                TickView view = kept.view();
                assertThat(FrameBuilder.single(view, LoadedScene.NOTHING, FrameRequest.EVERYTHING)
                                .tick())
                        .isEqualTo(kept.tick());
                diagnoser.observe(view);
                view.output().queries().forEach(query -> new QueryWhy(view, query).nearbyAnd(List.of()));
                Candidates.near(view, view.idAt(1), 9);
            } while (kept.advance());
        }
    }
}
