package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.analysis.RowPage;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.ecs.Entity;
import dev.carom.gameplay.Health;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.QueryFilter;
import dev.carom.simulation.Phase;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTravelTest {
    @Test
    void aPastTickComesBackWithItsContactsAndImpulses() {
        try (Game game = new Game(Scenes.heap(18))) {
            RowFilter all = new RowFilter(Set.of(), "", 1000);
            game.step(40);
            RowPage<ContactRow> then = game.ask(Analyses::contacts).list(all);
            game.step(100);
            game.seek(41);
            game.send(Command.Transport.STEP_BACK);

            assertThat(then.rows()).anyMatch(row -> row.normalImpulse() > 0);
            assertThat(game.ask(Analyses::contacts).list(all)).isEqualTo(then);
        }
    }

    @Test
    void historyThinsItsKeyframesAndStillReachesTheStart() {
        long budget = 300_000;
        try (Game game = new Game(Scenes.heap(60), budget)) {
            long start = game.simulation.hash();
            for (int round = 0; round < 20; round++) {
                assertThat(game.step(50).status().historyBytes()).isBetween(1L, budget);
            }
            assertThat(game.seek(0).tick()).isZero();
            assertThat(game.simulation.hash()).isEqualTo(start);
        }
    }

    @Test
    void aLogThatOutgrowsTheBudgetLosesItsOldestTicks() {
        long budget = 100_000;
        try (Game game = new Game(Scenes.drop(), budget)) {
            Entity ball = game.id("ball").entity();
            for (int tick = 0; tick < 2000; tick++) {
                game.world.set(ball, PhysicsVelocity.of(0.01, 0, 0));
                assertThat(game.step(1).status().historyBytes()).isLessThanOrEqualTo(budget);
            }
            RunStatus status = game.seek(0).status();
            assertThat(status.tick()).isEqualTo(status.firstTick()).isBetween(1L, 1999L);
        }
    }

    @Test
    void withNoBudgetTheRunGoesOnWithoutAPast() {
        try (Game game = new Game(Scenes.drop(), 0)) {
            game.step(30);
            assertThat(game.seek(3).tick()).isEqualTo(30);
        }
    }

    @Test
    void aWorldTooLargeForTheBudgetSaysSoOnce() {
        try (Game game = new Game(Scenes.heap(60), 5000)) {
            game.step(30);
            assertThat(game.events(DebugEvent.Kind.NOTICE))
                    .singleElement()
                    .extracting(DebugEvent::text)
                    .asString()
                    .contains("time cannot go back");
        }
    }

    @Test
    void aContactThatAnEditMakesWhilePausedBeginsInTheNextTick() {
        try (Game game = new Game(Scenes.drop())) {
            game.step(5);
            ColliderId ball = game.id("ball");
            for (double height : List.of(0.45, 3.0, 0.45)) {
                game.send(new Command.SetField(ball, "LocalTransform", "position", new Vec3(0, height, 0)));
            }
            game.step(2);
            assertThat(game.events(DebugEvent.Kind.BEGIN))
                    .extracting(DebugEvent::tick)
                    .containsExactly(6L);
            assertThat(game.events(DebugEvent.Kind.END)).isEmpty();
        }
    }

    @Test
    void eventsAreLoggedOnceHoweverOftenTheirTickRuns() {
        try (Game game = new Game(Scenes.drop())) {
            game.step(70);
            game.seek(10);
            game.step(70);
            assertThat(game.events(DebugEvent.Kind.BEGIN)).singleElement().satisfies(event -> {
                assertThat(event.tick()).isEqualTo(Scenes.LANDING_TICK);
                assertThat(event.names()).containsExactly("ball", "floor");
            });
        }
    }

    @Test
    void anEditInThePastLeavesGhostsAndNamesTheFirstDifference() {
        try (Game game = new Game(Scenes.drop().add(Scenes.ball("bystander", 9, 5, 0)))) {
            game.step(100);
            game.seek(20);
            ColliderId ball = game.id("ball");
            assertThat(game.send(new Command.SetField(ball, "PhysicsLayer", "mask", 0))
                            .status()
                            .lastTick())
                    .isEqualTo(20);

            assertThat(game.step(30).overlays().ghosts()).isEmpty();
            Overlays overlays = game.step(40).overlays();

            assertThat(overlays.firstDifference()).hasValueSatisfying(difference -> {
                assertThat(difference.entity()).isEqualTo("ball");
                assertThat(difference.tick()).isEqualTo(Scenes.LANDING_TICK);
            });
            assertThat(overlays.ghosts())
                    .singleElement()
                    .satisfies(ghost -> assertThat(ghost.pose().position().y()).isCloseTo(0.5, within(0.01)));
            assertThat(overlays.trails())
                    .anyMatch(trail -> trail.ghost() && trail.id().equals(ball));
            assertThat(game.world
                            .get(ball.entity(), LocalTransform.class)
                            .position()
                            .y())
                    .isLessThan(-3);
            assertThat(game.send(Command.Transport.CLEAR_GHOSTS).overlays().ghosts())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gravity", "cast", "wall", "floor", "ball"})
    void anEditThatIsTakenBackWhilePausedReplaysTheSame(String what) {
        try (Game game = new Game(Scenes.heap(3))) {
            assertThat(game.step(200).statistics().sleeping()).isEqualTo(3);
            if (what.equals("cast")) {
                game.world.setSingleton(PhysicsConfig.DEFAULT.withGravity(Vec3.ZERO));
                assertThat(game.simulation.physics().lineCast(Vec3.Y, Vec3.Y.negated(), QueryFilter.ALL))
                        .isPresent();
                game.world.setSingleton(PhysicsConfig.DEFAULT);
            } else if (what.equals("gravity")) {
                game.send(new Command.SetSingletonField("PhysicsConfig", "gravity", Vec3.ZERO));
                game.send(new Command.SetSingletonField("PhysicsConfig", "gravity", PhysicsConfig.DEFAULT.gravity()));
            } else {
                ColliderId id = game.id(what.equals("ball") ? "ball 0" : what);
                Vec3 was = game.pump().solid(id).orElseThrow().pose().position();
                game.send(new Command.SetField(id, "LocalTransform", "position", new Vec3(1, 0.6, 0.5)));
                game.send(new Command.SetField(id, "LocalTransform", "position", was));
            }
            game.step(3);
            long hash = game.simulation.hash();
            game.seek(150);
            game.step(53);
            assertThat(game.simulation.hash()).isEqualTo(hash);
        }
    }

    @Test
    void aRefusedEditKeepsTheFuture() {
        try (Game game = new Game(Scenes.drop())) {
            game.step(30);
            game.seek(10);
            Frame frame = game.send(new Command.SetField(game.id("ball"), "PhysicsRadius", "value", -1.0));

            assertThat(frame.status().lastTick()).isEqualTo(30);
            assertThat(game.events(DebugEvent.Kind.ERROR))
                    .singleElement()
                    .extracting(DebugEvent::text)
                    .asString()
                    .contains("PhysicsRadius.value must be at least");
        }
    }

    @Test
    void aGrabbedBodyFollowsThePointerIsThrownAndReplaysTheSame() {
        try (Game game = new Game(Scenes.drop())) {
            ColliderId ball = game.id("ball");
            game.send(new Command.Grab(ball, Vec3.ZERO, new Vec3(3, 2, 0)));
            assertThat(game.step(40).bodies().position(0).distanceTo(new Vec3(3, 2, 0)))
                    .isLessThan(0.05);
            game.send(new Command.Release(new Vec3(6, 0, 0)));
            assertThat(game.step(10).bodies().position(0).x()).isCloseTo(4, within(0.05));

            long hash = game.simulation.hash();
            game.seek(0);
            game.step(50);
            assertThat(game.simulation.hash()).isEqualTo(hash);
        }
    }

    @Test
    void aSystemWithStateOfItsOwnIsFoundOut() {
        try (Game game = new Game(Scenes.drop())) {
            AtomicInteger calls = new AtomicInteger();
            game.simulation.addSystem(
                    Phase.AFTER_DESTROY,
                    world -> world.set(
                            world.named("floor").orElseThrow(), Health.full(1_000_000 + calls.incrementAndGet())));
            game.step(3000);
            game.seek(0);
            game.step(3000);
            assertThat(game.events(DebugEvent.Kind.NOTICE))
                    .singleElement()
                    .extracting(DebugEvent::text)
                    .asString()
                    .contains("came out differently");
        }
    }
}
