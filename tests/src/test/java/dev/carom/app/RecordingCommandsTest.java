package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.carom.debug.Debugger;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.ecs.Entity;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsRadius;
import dev.carom.simulation.Phase;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingCommandsTest extends CommandFixture {
    @Test
    void aReplayPrintsWhatTheRunPrinted() {
        Path scene = scene(
                box("floor", -1, "[5, 1, 5]", "WorldStatic"),
                ball(
                        "player",
                        -0.2,
                        "\"PhysicsKinematicTag\": {}",
                        "\"KinematicPath\": {\"points\": [[3, 0, 0], [3, 2, 0]]}"),
                ball("ball", 1, "\"Health\": {\"value\": 9, \"max\": 9}"),
                ball("other", 3));
        Path file = folder.resolve("run.carom-rec");

        Outcome run = carom("run", scene, "--ticks", 70, "--every", 9, "--record", file, "--json");
        Outcome replay = carom("replay", file, "--every", 9, "--json");

        assertThat(states(replay.expect(0))).isEqualTo(states(run.expect(0)));
        assertThat(replay.lines()).allMatch(line -> line.get("matches").asBoolean());
    }

    @Test
    void aLightRecordingReplaysExactlyAndShowsEverythingToAMillimetreInAFifthOfTheSize() throws IOException {
        Path scene = scene(
                FLOOR,
                ball(
                                "source",
                                3,
                                "\"Spawner\": {\"count\": 300, \"halfExtents\": [3, 2, 3], \"layout\": \"random\", \"radius\": 0.3}")
                        .replace("\"PhysicsRadius\": {}, ", ""));
        Path full = record(scene, 90);
        Path light = folder.resolve("light.carom-rec");
        carom("run", scene, "--ticks", 90, "--record", light, "--light").expect(0);

        assertThat(Files.size(light)).isLessThan(Files.size(full) / 5);
        assertThat(carom("replay", light, "--json")
                        .expect(0)
                        .json()
                        .get("matches")
                        .asBoolean())
                .isTrue();
        carom("diff", full, light).expect(0);
        carom("diff", full, light, "--tolerance", 0.001).expect(0);
        carom("diff", full, light, "--tolerance", 0.0001).expect(1);
        try (RecordedTimeline exact = RecordedTimeline.open(full);
                RecordedTimeline rounded = RecordedTimeline.open(light)) {
            Contacts wanted = contactsAt(exact, 77);
            Contacts found = contactsAt(rounded, 77);
            assertThat(found.count).isEqualTo(wanted.count).isGreaterThan(100);
            for (int row = 0; row < wanted.count; row++) {
                int of = row;
                int at = IntStream.range(0, found.count)
                        .filter(each ->
                                found.first[each] == wanted.first[of] && found.second[each] == wanted.second[of])
                        .findFirst()
                        .orElseThrow();
                assertThat(found.point(at).distanceTo(wanted.point(row))).isLessThan(0.004);
                assertThat(found.normal(at).distanceTo(wanted.normal(row))).isLessThan(0.014);
                assertThat(found.depths[at]).isCloseTo(wanted.depths[row], within(0.00013f));
                assertThat(found.impulses[at]).isCloseTo(wanted.impulses[row], within(wanted.impulses[row] / 16));
            }
        }
    }

    private static Contacts contactsAt(RecordedTimeline timeline, long tick) {
        Contacts contacts = new Contacts();
        timeline.goTo(tick);
        timeline.view().listContacts(contacts, true);
        return contacts;
    }

    @Test
    void aReplayStopsAtTheTickAskedFor() {
        Path scene = scene(FLOOR, ball("ball", 2));

        assertThat(states(carom("replay", record(scene, 50), "--ticks", 37, "--json")))
                .isEqualTo(states(carom("run", scene, "--ticks", 37, "--json")));
    }

    @Test
    void aTickPastTheEndIsAFinding() {
        Outcome outcome = carom("replay", record(scene(ball("ball", 2)), 5), "--ticks", 9, "--json");

        assertThat(outcome.expect(1).json().get("tick").asInt()).isEqualTo(5);
        assertThat(outcome.err()).contains("ends at tick 5");
    }

    @Test
    void aCutOffRecordingReplaysAsFarAsItIsWhole() throws IOException {
        Path file = record(scene(FLOOR, ball("ball", 2)), 50);
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 40));

        Outcome outcome = carom("replay", file, "--json").expect(0);

        assertThat(outcome.json().get("tick").asInt()).isBetween(40, 49);
        assertThat(outcome.json().get("cutOff").asBoolean()).isTrue();
        assertThat(outcome.err()).contains("warning");
    }

    @Test
    void aRunThatCaromCannotRepeatIsAFindingAndPrintsWhatWasRecorded() throws IOException {
        Path file = folder.resolve("game.carom-rec");
        try (Simulation simulation = Simulation.create(1);
                Debugger debugger = Debugger.attach(simulation)) {
            Entity ball = simulation.world().spawn(LocalTransform.at(0, 0, 0), new PhysicsRadius(0.5));
            simulation.addSystem(Phase.AFTER_PHYSICS, world -> {
                if (world.tick() >= 3) {
                    world.set(ball, LocalTransform.at(7, 0, 0));
                }
            });
            debugger.record(file);
            while (simulation.tick() < 6) {
                debugger.pump();
            }
        }

        Outcome outcome = carom("replay", file, "--json").expect(1);

        assertThat(outcome.json().get("differsAt").asInt()).isEqualTo(3);
        assertThat(outcome.json().at("/bodies/0/position/0").asDouble()).isEqualTo(7);
        assertThat(outcome.err()).contains("tick 3");
    }

    @Test
    void diffNamesTheFirstDifference() {
        Path low = record(scene(FLOOR, ball("ball", 2)), 10);
        Path again = record(scene(FLOOR, ball("ball", 2)), 10);
        Path high = record(scene(FLOOR, ball("ball", 3)), 10);

        assertThat(carom("diff", low, again, "--json").expect(0).json()).isEqualTo(parse("{\"same\": true}"));
        JsonNode difference = carom("diff", low, high, "--json").expect(1).json();
        assertThat(difference.get("tick").asInt()).isZero();
        assertThat(difference.get("entity").asText()).isEqualTo("ball");
        assertThat(difference.get("field").asText()).contains("position");
    }

    @Test
    void diffShowsAMaskUnsignedAsFilesDo() {
        Path all = record(scene(ball("ball", 2)), 1);
        Path one = record(scene(ball("ball", 2, "\"PhysicsLayer\": {\"mask\": 1}")), 1);

        assertThat(carom("diff", all, one, "--json")
                        .expect(1)
                        .json()
                        .get("first")
                        .asText())
                .isEqualTo("4294967295");
    }

    @Test
    void aRecordingNeverReplacesAScene() throws IOException {
        Path scene = scene(ball("ball", 2));
        String text = Files.readString(scene);

        assertThat(carom("run", scene, "--ticks", 1, "--record", scene).refusal())
                .contains(scene.toString());
        assertThat(carom("run", "bowl", "--ticks", 1, "--record", scene).refusal())
                .contains("not a recording");
        assertThat(scene).hasContent(text);
    }

    @Test
    void scenesAndRecordingsAreNotTakenForEachOther() {
        Path scene = scene(ball("ball", 2));

        assertThat(carom("replay", scene).refusal()).contains(scene.toString(), "recording");
        assertThat(carom("run", record(scene, 1), "--ticks", 1).refusal()).contains("replay");
    }

    private static Path record(Path scene, int ticks) {
        Path file = Path.of(scene + ".carom-rec");
        carom("run", scene, "--ticks", ticks, "--record", file).expect(0);
        return file;
    }

    private static List<JsonNode> states(Outcome outcome) {
        return outcome.lines().stream()
                .<JsonNode>map(line -> ((ObjectNode) line).retain("tick", "hash", "bodies", "contacts", "events"))
                .toList();
    }

    @Test
    void eachRunOfAGameThatRestartedCanBeChosen() throws IOException {
        Path file = folder.resolve("restart.carom-rec");
        try (Simulation simulation = Simulation.create(1);
                Debugger debugger = Debugger.attach(simulation)) {
            simulation.world().spawn(LocalTransform.at(0, 0, 0), new PhysicsRadius(0.5));
            Snapshot start = simulation.snapshot();
            debugger.record(file);
            simulation.step(9);
            simulation.restore(start);
            simulation.step(4);
        }

        Outcome last = carom("replay", file, "--json").expect(0);
        assertThat(last.json().get("tick").asInt()).isEqualTo(4);
        assertThat(last.err()).contains("2 runs", "--run");
        assertThat(carom("replay", file, "--run", 1, "--json")
                        .expect(0)
                        .json()
                        .get("tick")
                        .asInt())
                .isEqualTo(9);
        assertThat(carom("replay", file, "--run", 3).expect(2).err()).contains("runs 1 to 2");
        assertThat(carom("diff", file, file, "--run", "1,2", "--json")
                        .expect(1)
                        .json()
                        .get("first")
                        .asText())
                .isEqualTo("0 to 9");
    }

    @ParameterizedTest
    @CsvSource({"format-1, 40", "format-1-snapshot, 30"})
    void aRecordingOfTheFirstSolverPrintsWhatWasRecorded(String name, int lastTick) {
        Outcome outcome = carom(
                        "replay", "../engine/src/test/resources/dev/carom/debug/" + name + ".carom-rec", "--json")
                .expect(1);
        assertThat(outcome.err()).contains("made by Carom 1.0.0", "the solver has changed");
        assertThat(outcome.json().get("tick").asInt()).isEqualTo(lastTick);
        assertThat(outcome.json().get("bodies").findValuesAsText("name")).contains("ball");
        assertThat(outcome.json().at("/contacts/0/points")).hasSize(1);
    }
}
