package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.Approach;
import dev.carom.debug.internal.analysis.BodyNumber;
import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.Csv;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.analysis.Plot;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.analysis.RowPage;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.Scene;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    @Test
    void aContactRowTellsWhatHoldsARestingBallUp() {
        try (Game game = new Game(
                Scene.of(Scenes.floor(), Scenes.ball("ball", 0, 5, 0).with(PhysicsBody.DEFAULT.withMass(2))))) {
            game.step(Scenes.LANDING_TICK + 10);
            ContactRow row = game.ask(Analyses::contacts)
                    .list(new RowFilter(Set.of(), "FLO", 10))
                    .rows()
                    .get(0);

            assertThat(List.of(row.nameA(), row.nameB())).containsExactly("ball", "floor");
            assertThat(row.normalImpulse()).isCloseTo(2 * 9.81 / 60, within(0.01));
            assertThat(row.velocityChangeA().y()).isCloseTo(9.81 / 60, within(0.005));
            assertThat(row.velocityChangeB()).isEqualTo(Vec3.ZERO);
            assertThat(row.pushShareA()).isEqualTo(1);
            assertThat(row.age()).isEqualTo(10);
        }
    }

    @Test
    void frictionOpposesSliding() {
        try (Game game =
                new Game(Scene.of(Scenes.floor(), Scenes.ball("ball", 0, 0.5, 0).with(PhysicsVelocity.of(5, 0, 0))))) {
            game.step(5);
            ContactRow row = game.ask(Analyses::contacts)
                    .list(new RowFilter(Set.of(), "", 10))
                    .rows()
                    .get(0);
            assertThat(row.frictionImpulse().x()).isCloseTo(-0.5 * 9.81 / 60, within(0.005));
        }
    }

    @Test
    void aCappedTableKeepsTheDeepestAndCountsAll() {
        Scene scene = Scene.of(
                Scenes.floor(), Scenes.ball("a", 0, 0.45, 0), Scenes.ball("b", 3, 0.2, 0), Scenes.ball("c", 6, 0.4, 0));
        try (Game game = new Game(scene)) {
            RowPage<ContactRow> rows = game.ask(Analyses::contacts).list(new RowFilter(Set.of(), "", 2));
            assertThat(rows.total()).isEqualTo(3);
            assertThat(rows.rows()).extracting(ContactRow::nameA).containsExactly("b", "c");
        }
    }

    @Test
    void goesToABodysPreviousAndNextContact() {
        try (Game game = new Game(Scenes.drop())) {
            ColliderId ball = game.id("ball");
            game.step(400);
            assertThat(game.<Optional<Finding>>ask(ask -> ask.previousContact(ball)))
                    .map(Finding::tick)
                    .hasValue((long) Scenes.LANDING_TICK);
            assertThat(game.<Optional<Finding>>ask(ask -> ask.nextContact(ball)))
                    .isEmpty();
            game.seek(5);
            assertThat(game.<Optional<Finding>>ask(ask -> ask.nextContact(ball)))
                    .map(Finding::tick)
                    .hasValue((long) Scenes.LANDING_TICK);
            assertThat(game.simulation.tick()).isEqualTo(5);
        }
    }

    @Test
    void findsTheClosestApproachOfANearMiss() {
        Scene scene =
                Scene.of(Scenes.ball("a", -3, 0, 0).with(PhysicsVelocity.of(6, 0, 0)), Scenes.ball("b", 0, 0, 1.25));
        try (Game game = new Game(scene)) {
            game.step(60);
            Approach closest = game.<Optional<Approach>>ask(ask -> ask.closestApproach(game.id("a"), game.id("b")))
                    .orElseThrow();
            assertThat(closest.tick()).isEqualTo(30);
            assertThat(closest.gap()).isCloseTo(0.25, within(1e-4));
        }
    }

    @Test
    void plotsEnergyAndAnyNumberOfABodyBackToTheStart() {
        try (Game game = new Game(Scenes.drop())) {
            game.step(30);
            game.window.want(FrameRequest.NOTHING.withWatched(List.of(game.id("ball"))));
            BodyNumber fall = BodyNumber.allOf(game.pump().watched().get(0)).stream()
                    .filter(number -> number.label().equals("PhysicsVelocity.linear.y"))
                    .findFirst()
                    .orElseThrow();
            Map<Metric, Plot> plots = game.ask(ask -> ask.metrics(EnumSet.allOf(Metric.class)));

            assertThat(plots.get(Metric.KINETIC_ENERGY).at(30)).isCloseTo(0.5f * 4.905f * 4.905f, within(0.01f));
            assertThat(plots.get(Metric.TOTAL_ENERGY).at(30)).isCloseTo(5 * 9.81f, within(0.2f));
            assertThat(game.<Plot>ask(ask -> ask.plot(fall)).at(12)).isCloseTo(-9.81f / 5, within(1e-3f));
        }
    }

    @Test
    void takesATickApartForOneBody() {
        Scene scene = Scene.of(
                Scenes.floor(),
                Scenes.ball("ball", 0, 0.5, 0),
                Scenes.ball("ghost", 0.6, 0.5, 0).with(new PhysicsLayer(2, 0)));
        try (Game game = new Game(scene)) {
            game.step(3);
            long hash = game.simulation.hash();
            TickStages stages = game.ask(ask -> ask.stages(game.id("ball")));

            assertThat(stages.cells())
                    .anyMatch(cell -> cell.contains(stages.before().position()));
            assertThat(stages.candidates())
                    .extracting(row -> row.nameB() + " " + row.verdict() + " " + row.filtered())
                    .containsExactlyInAnyOrder("floor touching false", "ghost layer-mask true");
            assertThat(stages.contacts()).extracting(ContactRow::nameB).containsExactly("floor");
            assertThat(game.<RowPage<CandidateRow>>ask(ask -> ask.candidates(new RowFilter(Set.of(), "", 100)))
                            .total())
                    .isEqualTo(3);
            assertThat(game.simulation.hash()).isEqualTo(hash);
        }
    }

    @Test
    void aPredictedPathIsTheOneThatTheBallThenTakes() {
        try (Game game = new Game(Scenes.heap(8))) {
            game.step(10);
            List<Record> ball =
                    List.of(LocalTransform.at(4, 2, 0.3), new PhysicsRadius(0.3), PhysicsVelocity.of(-8, 0, 0));
            List<Vec3> path = game.ask(ask -> ask.predict(ball, 60));
            game.send(new Command.Spawn("test ball", ball));
            Frame frame = game.step(60);

            assertThat(path)
                    .hasSize(61)
                    .last()
                    .isEqualTo(frame.solid(game.id("test ball"))
                            .orElseThrow()
                            .pose()
                            .position());
        }
    }

    @Test
    void inCsvANameNeverBecomesAFormula() {
        List<List<Object>> rows =
                List.of(List.of("=1+1", -2.5), List.of(" @cmd", Double.NaN), List.of("a,\"b\"", 1), List.of("x;=y", 0));
        assertThat(Csv.of(List.of("name", "depth"), rows))
                .isEqualTo("name,depth\r\n'=1+1,-2.5\r\n' @cmd,\r\n\"a,\"\"b\"\"\",1\r\n\"x;=y\",0\r\n");
    }
}
