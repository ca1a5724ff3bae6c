package dev.carom.physics;

import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.gameplay.DestroyTag;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Cylinder;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriggerTest {
    private final Rig rig = Rig.weightless();

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aThinTriggerSeesEachFastBallOnceAndPushesNone(int substeps) {
        rig.config(config -> config.withSubsteps(substeps));
        Entity gate = rig.add(box(0.01, 50, 50).trigger());
        List<Entity> shots = IntStream.range(0, 30)
                .mapToObj(at -> rig.add(ball(0.05).at(-5 - at * 0.17, 0, at).velocity(30 + 20 * at, 0, 0)))
                .toList();
        rig.seconds(0.5);
        for (int at = 0; at < shots.size(); at++) {
            assertThat(rig.history(shots.get(at), gate)).containsExactly("begin", "end");
            assertThat(rig.velocity(shots.get(at))).isEqualTo(v(30 + 20 * at, 0, 0));
        }
    }

    @Test
    void aBallThatBouncesWithinATickSetsOffTheTriggerBeforeTheWallAndNotTheOneBehind() {
        rig.add(box(0.05, 5, 5));
        Entity before = rig.add(box(0.01, 5, 5).at(-0.5, 0, 0).trigger());
        Entity behind = rig.add(box(0.01, 5, 5).at(0.5, 0, 0).trigger());
        Entity shot = rig.add(ball(0.1).at(-2, 0, 0).velocity(240, 0, 0).bounciness(1));
        rig.ticks(3);
        assertThat(rig.history(shot, before)).containsExactly("begin", "end");
        assertThat(rig.history(shot, behind)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"body dies", "mask", "trigger deleted", "trigger moved", "replaced", "disabled"})
    void anEndFollowsTheBeginningWhateverEndsIt(String cause) {
        Entity zone = rig.add(box(2, 2, 2).trigger().named("zone"));
        Entity visitor = rig.add(ball(0.5).named("visitor"));
        rig.detect();
        rig.seconds(2);
        assertThat(rig.physics.isAsleep(visitor)).isTrue();
        switch (cause) {
            case "body dies" -> rig.world.set(visitor, new DestroyTag());
            case "mask" -> rig.world.set(visitor, new PhysicsLayer(1, 0));
            case "trigger deleted" -> rig.world.destroy(zone);
            case "trigger moved" -> rig.moveTo(zone, v(9, 0, 0));
            case "disabled" -> rig.config(config -> config.withMaxBodies(0));
            default -> {
                rig.world.destroy(visitor);
                rig.add(ball(0.5));
            }
        }
        rig.ticks(1);
        assertThat(rig.history(visitor, zone)).containsExactly("begin", "end");
        assertThat(Stream.of(visitor, zone).map(each -> rig.physics.name(ColliderId.of(each))))
                .containsExactly("visitor", "zone");
        rig.ticks(5);
        assertThat(rig.history(visitor, zone)).hasSize(2);
    }

    @Test
    void aTriggerWithAnIntervalNoticesOnlyAtItsChecks() {
        Entity zone = rig.add(box(1, 1, 1).trigger().interval(0.5));
        Entity visitor = rig.add(ball(0.5).at(5, 0, 0));
        rig.ticks(5);
        rig.moveTo(visitor, Vec3.ZERO);
        rig.ticks(25);
        assertThat(rig.verdict(visitor, zone)).isEqualTo(Verdict.BETWEEN_UPDATES);
        rig.ticks(1);
        assertThat(rig.history(visitor, zone)).containsExactly("begin");
        assertThat(rig.world.get(zone, PhysicsBodyUpdate.class).timeElapsed()).isCloseTo(0.5 - 1 / 60.0, within(1e-9));
        rig.moveTo(visitor, v(5, 0, 0));
        rig.ticks(29);
        assertThat(rig.history(visitor, zone)).containsExactly("begin");
        rig.ticks(1);
        assertThat(rig.history(visitor, zone)).containsExactly("begin", "end");
    }

    @Test
    void aRestingBallWithAnIntervalKeepsItsFloorAndAStaticRegistersOnce() {
        Rig heavy = new Rig();
        Entity floor = heavy.add(box(9, 1, 9).at(0, -1, 0).interval(0));
        Entity lazy = heavy.add(ball(0.5).at(0, 0.5, 0).interval(1));
        heavy.seconds(3);
        assertThat(heavy.history(lazy, floor)).containsExactly("begin");
        assertThat(heavy.world.get(floor, PhysicsBodyUpdate.class).timeElapsed())
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 400})
    void aKinematicPlayerReportsTriggersStaticsAndKinematicsAndIsNotPushed(double speed) {
        Entity player = rig.add(
                KinematicBodyBuilder.of(new Capsule(0.3, 2)).path(PathMode.ONCE, speed, v(-5, 0, 0), v(15, 0, 0)));
        List<Entity> met = List.of(
                rig.add(box(0.02, 1, 1).trigger()),
                rig.add(box(0.02, 1, 1).at(4, 0, 0)),
                rig.add(KinematicBodyBuilder.of(new Cylinder(0.1, 1)).at(9, 0, 0)));
        Entity missed = rig.add(box(1, 1, 1).at(6, 0, 1.31));
        rig.seconds(5);
        met.forEach(each -> assertThat(rig.history(player, each)).containsExactly("begin", "end"));
        assertThat(rig.history(player, missed)).isEmpty();
        Rig.assertNear(rig.position(player), v(15, 0, 0), 1e-9);
    }

    @Test
    void aFastKinematicTriggerSeesASleeper() {
        Entity sleeper = rig.add(ball(0.1));
        rig.seconds(1);
        Entity scanner = rig.add(KinematicBodyBuilder.of(new Box(v(0.01, 1, 1)))
                .trigger()
                .path(PathMode.ONCE, 200, v(-5, 0, 0), v(50, 0, 0)));
        rig.seconds(1);
        assertThat(rig.history(sleeper, scanner)).containsExactly("begin", "end");
    }
}
