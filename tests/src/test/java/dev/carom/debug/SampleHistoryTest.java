package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.Replay;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Sample;
import dev.carom.scene.Samples;
import dev.carom.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples use every feature of the engine, so each must go back in time and replay. */
class SampleHistoryTest {
    private static final int TICKS = 45;

    @TempDir
    Path folder;

    static Stream<String> samples() {
        return Samples.all().stream().map(Sample::name).filter(name -> !name.equals("crowd"));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void comesBackBitForBitAndReplays(String sample) throws IOException {
        Path file = folder.resolve("run.carom-rec");
        List<Long> hashes = new ArrayList<>(List.of(0L));
        try (Simulation simulation = load(sample);
                Debugger debugger = Debugger.attach(simulation);
                Target window = Targets.of(debugger)) {
            debugger.record(file);
            for (int tick = 1; tick <= TICKS; tick++) {
                debugger.pump();
                hashes.add(simulation.hash());
            }
            window.want(FrameRequest.EVERYTHING);
            for (int tick : List.of(30, 29, 1, TICKS)) {
                window.send(new Command.Seek(tick));
                debugger.pump();
                assertThat(simulation.hash()).as("the hash in tick %d", tick).isEqualTo(hashes.get(tick));
            }
        }
        try (Replay replay = Replay.open(file, Recording.LAST_RUN)) {
            IntStream.range(0, TICKS)
                    .forEach(unused -> assertThat(replay.next()).isTrue());
            assertThat(replay.mismatch()).isEmpty();
        }
    }

    @Test
    void aBreakpointCatchesTheFirstContactThatACapDrops() {
        try (Simulation simulation = load("lod");
                Debugger debugger = Debugger.attach(simulation);
                Target window = Targets.of(debugger)) {
            window.send(new Command.SetBreakpoints(List.of(Condition.parse("drop"))));
            int drops = 0;
            while (debugger.pump() && simulation.tick() < 600) {
                assertThat(drops).isZero();
                drops = simulation.physics().stats().drops().contacts();
            }
            assertThat(drops).isPositive();
        }
    }

    @Test
    void hitsOnThePlayerReachTheLogAndTheRecording() throws IOException {
        Path file = folder.resolve("arena.carom-rec");
        List<DebugEvent> hits = new ArrayList<>();
        try (Simulation simulation = load("arena");
                Debugger debugger = Debugger.attach(simulation);
                Target window = Targets.of(debugger)) {
            debugger.record(file);
            window.want(FrameRequest.NOTHING);
            while (hits.isEmpty() && simulation.tick() < 1200) {
                debugger.pump();
                window.drainEvents(event -> Stream.of(event)
                        .filter(each -> each.kind() == DebugEvent.Kind.PLAYER_HIT)
                        .forEach(hits::add));
            }
        }
        try (RecordedTimeline recording = RecordedTimeline.open(file)) {
            recording.goTo(hits.get(0).tick());
            assertThat(recording.view().events().hits).contains(hits.get(0).text());
        }
    }

    private static Simulation load(String sample) {
        Simulation simulation = Simulation.create(1);
        LoadedScene.load(Samples.open(sample), simulation.world());
        return simulation;
    }
}
