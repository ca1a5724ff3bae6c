package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunCommandTest extends CommandFixture {
    private static final String KINEMATIC = "\"PhysicsKinematicTag\": {}";

    @Test
    void aBallComesToRestOnAFloorThatCarriesItsWeight() {
        JsonNode line = run(scene(FLOOR, ball("ball", 2)), 120);

        assertThat(line.get("tick").asInt()).isEqualTo(120);
        assertThat(line.get("hash").asText()).matches("[0-9a-f]{16}");
        assertThat(line.get("medianTickMs").asDouble()).isPositive();
        assertThat(line.get("bodies")).hasSize(1);
        assertThat(line.at("/bodies/0/position/1").asDouble()).isCloseTo(0.5, within(0.005));
        assertThat(line.at("/bodies/0").has("health")).isFalse();
        assertThat(line.at("/contacts/0/a").asText()).isEqualTo("ball");
        assertThat(line.at("/contacts/0/normal/1").asDouble()).isCloseTo(1, within(1e-6));
        assertThat(line.at("/contacts/0/impulse").asDouble()).isCloseTo(9.81 / 60, within(0.005));
        assertThat(events(line)).containsExactly("begin ball floor");
    }

    @Test
    void everyPrintsTickZeroItsMultiplesAndTheLastTickOnce() {
        Path scene = scene(ball("ball", 2));

        assertThat(trace(scene, 10, 4))
                .extracting(line -> line.get("tick").asInt())
                .containsExactly(0, 4, 8, 10);
        assertThat(trace(scene, 8, 4))
                .extracting(line -> line.get("tick").asInt())
                .containsExactly(0, 4, 8);
        assertThat(trace(scene, 0, 4)).hasSize(1);
    }

    @Test
    void aPairThatTouchesFromTheStartBeginsOnce() {
        Path scene = scene(FLOOR, ball("ball", 0.4995));

        assertThat(trace(scene, 5, 1)).flatMap(CommandFixture::events).containsExactly("begin ball floor");
        assertThat(events(run(scene, 5))).containsExactly("begin ball floor");
    }

    @Test
    void tickZeroDetectsAndDealsNoDamage() {
        JsonNode line = run(scene(FLOOR, ball("ball", 0.4, "\"Health\": {\"value\": 1, \"max\": 1}")), 0);

        assertThat(line.at("/contacts/0/depth").asDouble()).isCloseTo(0.1, within(1e-6));
        assertThat(line.at("/bodies/0/health").asInt()).isEqualTo(1);
    }

    @Test
    void aDeathEndsTheBodysContactsUnderItsName() {
        JsonNode line = run(scene(FLOOR, ball("ball", 0.4995, "\"Health\": {\"value\": 3, \"max\": 3}")), 10);

        assertThat(line.get("bodies")).isEmpty();
        assertThat(events(line)).containsExactlyInAnyOrder("begin ball floor", "end ball floor", "death ball");
    }

    @Test
    void ofTwoThatAreNotDynamicTheEarlierInTheFileComesFirst() {
        String player = ball("player", 0.4, KINEMATIC);
        for (String tag : List.of("PhysicsStaticTag", "WorldStatic")) {
            String floor = box("floor", -1, "[50, 1, 50]", tag);

            JsonNode floorFirst = run(scene(floor, player), 2);
            assertThat(floorFirst.at("/contacts/0/a").asText()).isEqualTo("floor");
            assertThat(floorFirst.at("/contacts/0/normal/1").asDouble()).isEqualTo(-1);
            assertThat(events(floorFirst)).containsExactly("begin floor player");

            JsonNode playerFirst = run(scene(player, floor), 2);
            assertThat(playerFirst.at("/contacts/0/a").asText()).isEqualTo("player");
            assertThat(playerFirst.at("/contacts/0/normal/1").asDouble()).isEqualTo(1);
        }
    }

    @Test
    void aDynamicComesFirstWhereverItIsInTheFile() {
        JsonNode line = run(
                scene(box("floor", -1, "[5, 1, 5]", "WorldStatic"), ball("hand", 1.3, KINEMATIC), ball("ball", 0.4)),
                0);

        assertThat(events(line)).containsExactlyInAnyOrder("begin ball floor", "begin ball hand");
    }

    @Test
    void aKinematicIsListedWithTheVelocityOfItsPath() {
        String path = "\"KinematicPath\": {\"points\": [[0, 0, 0], [10, 0, 0]], \"speed\": 2}";

        JsonNode line = run(scene(ball("lift", 0, KINEMATIC, path)), 30);

        assertThat(line.at("/bodies/0/position/0").asDouble()).isCloseTo(1, within(1e-6));
        assertThat(line.at("/bodies/0/velocity/0").asDouble()).isCloseTo(2, within(1e-4));
    }

    @Test
    void neitherThreadsNorPrintingNorRecordingChangesTheResult() {
        String plain = carom("run", "pachinko", "--ticks", 40, "--threads", 1, "--json")
                .json()
                .get("hash")
                .asText();

        List<JsonNode> busy = carom(
                        "run",
                        "pachinko",
                        "--ticks",
                        40,
                        "--threads",
                        3,
                        "--every",
                        7,
                        "--json",
                        "--record",
                        folder.resolve("a.carom-rec"))
                .expect(0)
                .lines();

        assertThat(busy.get(busy.size() - 1).get("hash").asText()).isEqualTo(plain);
    }

    @Test
    void untilStopsOnTheTickOfTheContact() {
        Outcome outcome = carom("run", scene(FLOOR, ball("ball", 5.405)), "--until", "begin ball floor", "--json");

        // A fall of 4.905 m takes one second.
        assertThat(outcome.expect(0).json().get("tick").asInt()).isBetween(59, 61);
        assertThat(outcome.json().get("stoppedBy").asText()).contains("ball", "floor");
        assertThat(outcome.err()).contains("stopped at tick");
    }

    @Test
    void untilGivesUpAtTheLimitAndPointsOutAMistypedName() {
        Outcome outcome = carom("run", scene(FLOOR, ball("ball", 1)), "--until", "death bal", "--ticks", 5, "--json");

        assertThat(outcome.expect(0).json().has("stoppedBy")).isFalse();
        assertThat(outcome.err()).contains("did you mean \"ball\"", "no condition was met in 5 ticks");
    }

    @Test
    void aBadConditionIsRefused() {
        Path scene = scene(ball("ball", 1));

        assertThat(carom("run", scene, "--until", "explodes").refusal()).contains("explodes");
        assertThat(carom("run", scene, "--until", "death layer:Ghosts").refusal())
                .contains("Ghosts");
    }

    @Test
    void namesStayText() {
        String name = "bä\"ll\\ 球\n\033[2J";
        Path scene = scene(ball(name, 1));

        assertThat(run(scene, 0).at("/bodies/0/name").asText()).isEqualTo(name);
        assertThat(carom("run", scene, "--ticks", 0).out())
                .contains("球\\u000a\\u001b[2J")
                .hasLineCount(2);
    }

    private static JsonNode run(Path scene, int ticks) {
        return carom("run", scene, "--ticks", ticks, "--json").expect(0).json();
    }

    private static List<JsonNode> trace(Path scene, int ticks, int every) {
        return carom("run", scene, "--ticks", ticks, "--every", every, "--json")
                .expect(0)
                .lines();
    }

    @Test
    void printsRotationsManifoldsAndJoints() {
        String rope =
                "{\"name\": \"%s\", \"LocalTransform\": {\"position\": [0, %d, 0]}, \"PhysicsJoint\": {\"type\": \"ball\", \"a\": \"%s\", \"breakForce\": %d}}";
        Path scene = scene(
                FLOOR,
                box("crate", 0.5, "[0.5, 0.5, 0.5]", "PhysicsDynamicTag"),
                ball("lamp", 90),
                ball("anvil", 80),
                rope.formatted("chain", 91, "lamp", 0),
                rope.formatted("thread", 81, "anvil", 1));
        JsonNode line = carom("run", scene, "--ticks", 90, "--json").expect(0).json();
        assertThat(line.at("/bodies/0/rotation/3").asDouble()).isCloseTo(1, within(1e-6));
        assertThat(line.at("/bodies/0/asleep").asBoolean()).isTrue();
        assertThat(line.at("/contacts/0/points")).hasSize(4);
        assertThat(line.get("joints").findValuesAsText("name")).containsExactly("chain");
        assertThat(line.at("/joints/0/force").asDouble()).isCloseTo(9.81, within(0.05));
        assertThat(events(line)).contains("break thread");
        assertThat(carom("run", scene, "--ticks", 90).out()).contains("asleep", "broke in tick 1");
    }
}
