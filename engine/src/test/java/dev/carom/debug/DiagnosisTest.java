package dev.carom.debug;

import static dev.carom.debug.RemoteGame.bytes;
import static dev.carom.debug.RemoteGame.hello;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each bug in a stream made for it, beside the nearest sound run, which must give no finding. */
class DiagnosisTest {
    private static final String FLOOR = box("floor", "0, -1, 0", "50, 1, 50");
    private static final String ON_FLOOR = touch("floor", "0, 0, 0", "0, 1, 0");

    @TempDir
    Path folder;

    private static String box(String name, String position, String halfExtents) {
        return "{'name': '" + name + "', 'PhysicsBox': {'halfExtents': [" + halfExtents
                + "]}, 'LocalTransform': {'position': [" + position + "]}}";
    }

    private static String touch(String other, String point, String normal) {
        return "{'a': 'b', 'b': '" + other + "', 'point': [" + point + "], 'normal': [" + normal + "]}";
    }

    private static String state(double x, double y, String... contacts) {
        return "'poses': {'b': [" + x + ", " + y + ", 0, 0, 0, 0, 1]}, 'contacts': [" + String.join(", ", contacts)
                + "]";
    }

    private List<Diagnosis> diagnose(String level, String body, int ticks, IntFunction<String> states)
            throws IOException {
        List<String> lines = new ArrayList<>(List.of(
                hello("'name': 'game'"),
                "{'tick': 0, 'entities': [" + level + ", {'name': 'b', " + body + "}], " + states.apply(0) + "}"));
        IntStream.rangeClosed(1, ticks)
                .forEach(tick -> lines.add("{'tick': " + tick + ", " + states.apply(tick) + "}"));
        try (RecordingReader run =
                RecordingReader.open(Files.write(folder.resolve("run.jsonl"), bytes(lines.toArray(String[]::new))))) {
            assertThat(run.damage()).isEmpty();
            return run.diagnose();
        }
    }

    private List<Diagnosis> ofBall(String level, int ticks, IntFunction<String> states) throws IOException {
        return diagnose(level, "'PhysicsRadius': {'value': 0.5}", ticks, states);
    }

    private static void assertOnly(List<Diagnosis> findings, String code, long tick, String... evidence) {
        assertThat(findings).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo(code);
            assertThat(finding.tick()).isEqualTo(tick);
            assertThat(finding.entities()).startsWith("b");
            assertThat(finding.message()).contains(evidence);
        });
    }

    @Test
    void aFlightThroughAWallIsATunnelButATeleportOrAMaskedWallIsNot() throws IOException {
        String wall = box("wall", "0, 5, 0", "0.1, 5, 5");
        IntFunction<String> flight = tick -> state(-7 + 2 * tick, 5);

        assertOnly(ofBall(wall, 6, flight), "tunnel", 4, "wall", "120 m/s", "2 m in one tick");
        assertThat(ofBall(wall, 6, tick -> state(tick < 4 ? -1 : 1, 5))).isEmpty();
        assertThat(diagnose(wall, "'PhysicsRadius': {}, 'PhysicsLayer': {'mask': 2}", 6, flight))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0.05, 0"})
    void aKnockAtASeamIsAGhostContactUnlessThereIsALedge(double ledge, int findings) throws IOException {
        String tiles =
                box("floor", "-5, -1, 0", "5, 1, 5") + ", " + box("next", "5, " + (ledge - 1) + ", 0", "5, 1, 5");

        assertThat(diagnose(
                        tiles,
                        "'PhysicsBox': {}, 'PhysicsDynamicTag': {}",
                        5,
                        tick -> tick < 5
                                ? state(-0.9 + 0.1 * tick, 0.5, ON_FLOOR)
                                : state(-0.5, 0.5, ON_FLOOR, touch("next", "0, 0, 0", "-1, 0, 0"))))
                .hasSize(findings)
                .allSatisfy(finding -> assertThat(finding.message()).contains("an edge of next", "90°", "6 of 6 m/s"));
    }

    @Test
    void aShakeOnTheSpotIsJitterButASlowSwayIsNot() throws IOException {
        assertOnly(ofBall(FLOOR, 60, tick -> state(0, 0.5 + 0.004 * (tick % 2), ON_FLOOR)), "jitter", 3, "4 mm a tick");
        assertThat(ofBall(FLOOR, 200, tick -> state(Math.sin(tick / 8.0), 0.5, ON_FLOOR)))
                .isEmpty();
    }

    @Test
    void aSuddenSpeedAtAContactIsALaunchButAJumpIsNot() throws IOException {
        Function<Double, IntFunction<String>> leaving =
                perTick -> tick -> tick <= 5 ? state(0, 0.5, ON_FLOOR) : state(0, 0.5 + perTick * (tick - 5));

        assertOnly(ofBall(FLOOR, 9, leaving.apply(1.5)), "launch", 6, "from 0 to 90 m/s");
        assertThat(ofBall(FLOOR, 9, leaving.apply(0.2))).isEmpty();
    }

    @Test
    void anOverlapThatStaysIsFoundButOneThatIsPushedOutIsNot() throws IOException {
        assertOnly(ofBall(FLOOR, 30, tick -> state(0, 0.2, ON_FLOOR)), "deep-overlap", 0, "0.3 m deep in floor", "30%");
        assertThat(ofBall(FLOOR, 30, tick -> state(0, 0.5 - 0.45 * Math.pow(0.9, tick), ON_FLOOR)))
                .isEmpty();
    }

    @Test
    void aFallBelowTheLevelIsFoundButNotOneOntoALowerFloor() throws IOException {
        IntFunction<String> fall = tick -> tick == 0 ? state(60, 0.5, ON_FLOOR) : state(60, 0.5 - 0.4 * tick);

        assertOnly(ofBall(FLOOR, 30, fall), "fell-out", 19, "5.1 m below", "last touched floor in tick 0");
        assertThat(ofBall(FLOOR, 40, tick -> tick <= 10 ? state(tick / 8.0, 0.5, ON_FLOOR) : fall.apply(tick - 10)))
                .extracting(Diagnosis::where)
                .containsExactly(new Vec3(1.25, 0.5, 0));
        assertThat(ofBall(FLOOR + ", " + box("cellar", "60, -20, 0", "5, 1, 5"), 30, fall))
                .isEmpty();
    }

    @Test
    void aCharacterHeldByALipIsStuckButOneAtAWallIsNot() throws IOException {
        String walker =
                "'PhysicsCapsule': {'radius': 0.3, 'height': 1.8}, 'PhysicsKinematicTag': {}, 'CharacterController': {'velocity': [3, 0, 0]}";
        IntFunction<String> standing = tick -> state(0, 0.9, ON_FLOOR);

        assertOnly(
                diagnose(FLOOR + ", " + box("lip", "1.2, 0, 0", "1, 0.05, 1"), walker, 70, standing),
                "stuck",
                1,
                "walk 3 m in a second and moved 0 m");
        assertThat(diagnose(FLOOR + ", " + box("wall", "1.3, 2, 0", "1, 2, 1"), walker, 70, standing))
                .isEmpty();
    }

    @Test
    void aPoseThatTurnsNaNIsFoundOnce() throws IOException {
        assertOnly(
                ofBall(FLOOR, 9, tick -> state(tick < 5 ? 0.1 * tick : Double.NaN, 3)),
                "nan",
                5,
                "after moving at 6 m/s");
    }
}
