package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.BodyNumber;
import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.CharacterReport;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.ContactRows;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.analysis.PairExplanation;
import dev.carom.debug.internal.analysis.Plot;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.analysis.WhyAnalysis;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.Replay;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Entity;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RigidBodyDebuggingTest {
    @TempDir
    Path folder;

    private static SceneEntry crate(String name, double x, double y, double z) {
        return SceneEntry.of(
                name,
                LocalTransform.at(x, y, z),
                new PhysicsBox(Vec3.all(0.5)),
                new PhysicsDynamicTag(),
                PhysicsVelocity.DEFAULT);
    }

    /** A door on its post, a 1 kg weight on a rope that breaks at 12 N, a compound of 1 + 3 kg, and a character that walks into a step of 0.34 m. */
    private static Scene yard() {
        Scene bodies = Scene.of(
                Scenes.floor(),
                crate("post", 0, 0.5, 0),
                crate("door", 0.9, 0.5, 0),
                crate("weight", 12, 8, 0),
                crate("cart", 0, 0.5, 9),
                SceneEntry.of("step", LocalTransform.at(-8, 0.17, 0), new PhysicsBox(new Vec3(1, 0.17, 2))),
                SceneEntry.of(
                        "hero",
                        LocalTransform.at(-6, 0.901, 0),
                        new PhysicsCapsule(0.3, 1.8),
                        new PhysicsKinematicTag(),
                        CharacterController.DEFAULT.withVelocity(new Vec3(-2, 0, 0))));
        Function<String, Entity> named = name -> bodies.entries().stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow()
                .reference();
        return bodies.addAll(List.of(
                SceneEntry.of(
                        "hinge",
                        LocalTransform.at(0.45, 0.5, 0),
                        PhysicsJoint.of(JointType.HINGE, named.apply("door"), named.apply("post"))),
                SceneEntry.of(
                        "rope",
                        LocalTransform.at(12, 8, 0),
                        PhysicsJoint.of(JointType.DISTANCE, named.apply("weight"), Entity.NULL)
                                .withAnchorB(new Vec3(10, 8, 0))
                                .withBreakForce(12)),
                SceneEntry.of(
                        "load",
                        LocalTransform.at(1, 0.5, 9),
                        new PhysicsBox(Vec3.all(0.5)),
                        new PhysicsPart(named.apply("cart")),
                        PhysicsBody.DEFAULT.withMass(3))));
    }

    private static PairExplanation why(Game game, String a, String b) {
        return game.ask(run -> run.why(game.id(a), game.id(b)));
    }

    @Test
    void whyNamesTheJointAndItsFixMakesTheBodiesCollide() {
        try (Game game = new Game(yard())) {
            game.step(1);
            PairExplanation joined = why(game, "post", "door");
            assertThat(joined.verdict()).isEqualTo("joined");
            assertThat(joined.text()).contains("joined by hinge");
            game.send(joined.fix().orElseThrow().changes().get(0).edit());
            game.step(1);
            assertThat(why(game, "post", "door").verdict()).isEqualTo("touching");
            assertThat(why(game, "load", "cart").text()).contains("parts of one body, cart");
            assertThat(why(game, "load", "cart").fix()).isEmpty();
        }
    }

    @Test
    void whySaysWhatStoppedACharacterAndItsFixLetsItPass() {
        try (Game game = new Game(yard())) {
            game.step(40);
            PairExplanation stopped = why(game, "step", "hero");
            assertThat(stopped.text()).startsWith("step stops hero: the step is 0.34 m, and stepHeight is 0.3.");
            assertThat(game.ask(run -> run.stages(game.id("hero")))
                            .character()
                            .orElseThrow()
                            .sweeps())
                    .extracting(CharacterReport.SweepRow::hitName)
                    .contains("step");
            game.send(stopped.fix().orElseThrow().changes().get(0).edit());
            game.step(30);
            assertThat(game.ask(run -> run.stages(game.id("hero")))
                            .character()
                            .orElseThrow()
                            .footing())
                    .isEqualTo("hero stands on step.");
        }
    }

    @Test
    void aPartsContactChangesTheVelocityOfTheWholeMass() {
        try (Game game = new Game(yard())) {
            game.step(20);
            List<ContactRow> rows = game.ask(Analyses::contacts)
                    .list(new RowFilter(Set.of(game.id("cart"), game.id("load")), "", 9))
                    .rows();
            assertThat(rows.stream()
                            .mapToDouble(row -> row.velocityChangeA().y())
                            .sum())
                    .isCloseTo(9.81 / 60, withinPercentage(2));
            assertThat(rows).allMatch(row -> row.points().size() == 4);
        }
    }

    /** Let go from the horizontal, a pendulum pulls with 3 m g sin θ: 6 N at 11.8°, after 0.29 s, and 12 N at 24.1°, after 0.42 s. */
    @ParameterizedTest
    @CsvSource({
        "force > 6 weight, 18",
        "break rope, 25",
        "JointState.force > 6 rope, 18",
        "LocalTransform.position.x < -6.49 hero, 15",
        "'leaves -6.49,0,-1 0,2,1 hero', 15"
    })
    void conditionsWatchJointsFieldsAndCharacters(String condition, long tick) {
        assertThat(Condition.parse(condition)).hasToString(condition);
        try (Game game = new Game(yard())) {
            game.send(new Command.SetBreakpoints(List.of(Condition.parse(condition))));
            assertThat(game.play(60).tick()).isCloseTo(tick, within(1L));
        }
    }

    @Test
    void goingBackMendsABrokenJointAndEveryTickComesOutTheSame() {
        try (Game game = new Game(yard())) {
            long[] hashes = LongStream.range(0, 50)
                    .map(tick -> {
                        game.step(1);
                        return game.simulation.hash();
                    })
                    .toArray();
            for (int tick : new int[] {45, 3, 26, 24, 50}) {
                game.seek(tick);
                assertThat(game.simulation.hash()).isEqualTo(hashes[tick - 1]);
                assertThat(game.ask(Analyses::joints).get(1).state().isBroken())
                        .isEqualTo(tick > 44
                                || game.events(DebugEvent.Kind.BREAK).get(0).tick() <= tick);
            }
            assertThat(game.events(DebugEvent.Kind.BREAK))
                    .extracting(DebugEvent::text)
                    .containsExactly("rope breaks");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 15})
    void aRecordingKeepsManifoldsAndJointsAndReplays(int start) throws IOException {
        Path file = folder.resolve("yard.carom-rec");
        List<JointRow> joints;
        try (Game game = new Game(yard())) {
            if (start > 0) {
                game.step(start);
            }
            game.debugger.record(file);
            game.step(40 - start);
            joints = game.ask(Analyses::joints);
        }
        try (Replay replay = Replay.open(file, Recording.LAST_RUN)) {
            while (replay.next()) {
                assertThat(replay.mismatch()).isEmpty();
            }
            TickView view = replay.recorded().view();
            NameTable names = new NameCache().names(view);
            assertThat(JointRow.allIn(view, names)).isEqualTo(joints);
            assertThat(new ContactRows(view)
                            .list(new RowFilter(Set.of(), "cart", 9))
                            .rows()
                            .get(0)
                            .points())
                    .hasSize(4)
                    .allSatisfy(point ->
                            assertThat(Math.hypot(point.x(), point.z() - 9)).isCloseTo(Math.sqrt(0.5), within(0.01)));
            assertThat(WhyAnalysis.explain(
                                    view,
                                    names.find("door").orElseThrow(),
                                    names.find("post").orElseThrow())
                            .verdict())
                    .isEqualTo("joined");
        }
    }

    @Test
    void aPredictedPathInACrowdKeepsTheBodyOnItsJoint() {
        Scene crowd = yard().addAll(IntStream.range(0, 510)
                .mapToObj(at -> crate("crate " + at, 2 * at, 99, 30))
                .toList());
        try (Game game = new Game(crowd)) {
            game.step(1);
            List<Vec3> path = game.ask(run ->
                    run.predict(game.id("door").entity(), PhysicsVelocity.DEFAULT.withLinear(new Vec3(0, 6, 0)), 30));
            assertThat(path.stream().mapToDouble(Vec3::y).max().orElseThrow())
                    .as("alone it would rise by 1.8 m")
                    .isBetween(0.7, 1.9);
        }
    }

    @Test
    void aCharacterThatGoesAnotherWayIsNamedAndLeavesAGhost() {
        try (Game game = new Game(yard())) {
            game.step(70);
            game.seek(40);
            List<CandidateRow> near = game.ask(run -> run.neighbours(game.id("hero"), 9));
            assertThat(near).extracting(CandidateRow::nameB).containsExactlyInAnyOrder("floor", "step");

            game.send(new Command.SetField(game.id("hero"), "CharacterController", "stepHeight", 0.4));
            Overlays whatIf = game.step(25).overlays();

            assertThat(whatIf.firstDifference().orElseThrow())
                    .extracting(Difference::tick, Difference::entity)
                    .containsExactly(41L, "hero");
            assertThat(whatIf.ghosts())
                    .singleElement()
                    .satisfies(ghost -> assertThat(ghost.pose().position().y()).isCloseTo(0.9, within(0.01)));
        }
    }

    @Test
    void aBodyThatOnlyTurnsAnotherWayIsNamed() {
        try (Game game = new Game(Scene.of(crate("crate", 0, 50, 0)))) {
            game.step(10);
            game.seek(5);
            game.send(new Command.SetField(game.id("crate"), "PhysicsVelocity", "angular", new Vec3(0, 3, 0)));

            assertThat(game.step(2).overlays().firstDifference().orElseThrow())
                    .extracting(Difference::tick, Difference::field)
                    .containsExactly(6L, "rotation");
        }
    }

    @Test
    void aJointsPlotEndsWhereItBreaks() {
        try (Game game = new Game(yard())) {
            game.step(120);
            JointRow rope = game.ask(Analyses::joints).stream()
                    .filter(row -> row.state().isBroken())
                    .findFirst()
                    .orElseThrow();
            long broke = rope.state().brokenAt();

            Plot force = game.ask(run -> run.plot(new BodyNumber(rope.id(), "JointState", "force", 0, "", "N")));
            Plot largest =
                    game.ask(run -> run.metrics(Set.of(Metric.JOINT_FORCE))).get(Metric.JOINT_FORCE);

            assertThat(List.of(force.at(broke), largest.at(broke))).allMatch(newtons -> newtons >= 12);
            assertThat(force.at(broke + 1)).isNaN();
            assertThat(largest.at(120)).isLessThan(12);
        }
    }
}
