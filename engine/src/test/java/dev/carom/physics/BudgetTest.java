package dev.carom.physics;

import static dev.carom.testing.Rig.G;
import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Plane;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BudgetTest {
    private static final PhysicsLodData GENEROUS =
            new PhysicsLodData(10, 360, LodCap.of(999), LodCap.of(999), LodCap.of(999), LodCap.of(999), LodCap.of(999));

    private final Rig rig = Rig.weightless();

    /** A hub in the middle of one cell, with a ball on each of its six sides. */
    private Entity star() {
        Entity hub = rig.add(ball(0.5).at(2, 2, 2));
        for (int side = 0; side < 6; side++) {
            rig.add(ball(0.2).at(Vec3.all(2).with(side / 2, side % 2 == 0 ? 1.4 : 2.6)));
        }
        return hub;
    }

    @ParameterizedTest
    @CsvSource({"contacts, 1, 4", "contacts, 2, 3", "contacts, 4, 2", "pairs, 1, 4", "dynamics, 1, 3"})
    void aCapDropsOnBothSidesAndCountsWhatItDrops(String cap, int timeScale, int left) {
        Entity hub = star();
        LodCap limit = new LodCap(4, 3, 2);
        rig.config(config -> config.withTimeScale(timeScale));
        rig.world.setSingleton(new PhysicsLod(List.of(
                switch (cap) {
                    case "contacts" -> GENEROUS.withContactsPerBody(limit);
                    case "pairs" -> GENEROUS.withPairsPerBody(limit);
                    default -> GENEROUS.withDynamicsInCell(limit);
                })));
        rig.detect();
        assertThat(rig.world.buffer(hub, CollisionEvent.class).size()).isEqualTo(left);
        assertThat(rig.world.buffer(rig.world.entityAt(6), CollisionEvent.class).isEmpty())
                .isTrue();
        assertThat(rig.physics.stats().drops().contacts()).isEqualTo(6 - left);
        assertThat(rig.verdict(hub, rig.world.entityAt(6))).isEqualTo(Verdict.OVER_BUDGET);
    }

    @Test
    void theDefaultCapsHalveWithTheTimeScale() {
        assertThat(PhysicsLodData.DEFAULT.element(1)).isEqualTo(new PhysicsLodElement(32, 8, 32, 32, 16));
        assertThat(PhysicsLodData.DEFAULT.element(2)).isEqualTo(new PhysicsLodElement(16, 8, 16, 16, 8));
        assertThat(PhysicsLodData.DEFAULT.element(4)).isEqualTo(new PhysicsLodElement(8, 8, 8, 8, 4));
        assertThat(PhysicsLodData.DEFAULT.withStaticsInCell(new LodCap(1, 9, 2)).maxElement())
                .isEqualTo(new PhysicsLodElement(32, 9, 32, 32, 16));
    }

    @Test
    void staticsAndCellsAreCappedAndSurfacesNever() {
        Entity big = rig.add(ball(3).at(2, 2, 2));
        Entity below = rig.add(box(1, 1, 1).at(2, -1.5, 2));
        rig.add(box(1, 1, 1).at(2, 5.5, 2));
        Entity first = rig.add(box(0.1, 0.1, 0.1).at(2, 1, 2));
        rig.add(box(0.1, 0.1, 0.1).at(2, 0.5, 2));
        Entity ground = rig.add(StaticBodyBuilder.of(new Plane()));
        rig.world.setSingleton(
                new PhysicsLod(List.of(GENEROUS.withCellsPerBody(LodCap.of(9)).withStaticsInCell(LodCap.of(1)))));
        rig.detect();
        assertThat(rig.world.buffer(big, CollisionEvent.class).toList())
                .extracting(CollisionEvent::other)
                .containsExactly(below, first, ground);
        assertThat(rig.physics.stats().drops()).isEqualTo(new Drops(0, 1, 1, 0, 0, 0, 0));
    }

    @Test
    void theCameraPicksTheFirstTierWhoseRangeAndConeHoldTheBody() {
        rig.world.spawn(LocalTransform.DEFAULT, new CameraData(90, 200, 100));
        rig.world.setSingleton(new PhysicsLod(List.of(
                GENEROUS,
                GENEROUS.withRange(50).withVisionAngle(60),
                GENEROUS.withRange(50).withVisionAngle(0),
                GENEROUS)));
        List<Entity> bodies = Stream.of(v(0, 0, 9), v(10, 0, -20), v(30, 0, -20), v(0, 30, -20), v(0, 0, -60))
                .map(at -> rig.add(ball(0.5).at(at).interval(0)))
                .toList();
        rig.ticks(1);
        assertThat(bodies.stream()
                        .map(body ->
                                rig.world.get(body, PhysicsBodyUpdate.class).lodIndex()))
                .containsExactly(0, 1, 2, 3, 3);
    }

    @Test
    void withoutACameraABodyKeepsTheTierThatItNames() {
        Entity hub = star();
        rig.world.set(hub, PhysicsBodyUpdate.DEFAULT.withLodIndex(1));
        rig.world.setSingleton(new PhysicsLod(List.of(GENEROUS, GENEROUS.withContactsPerBody(LodCap.of(1)))));
        rig.detect();
        assertThat(rig.physics.contacts()).hasSize(1);
    }

    @Test
    void outsideABoundedMapOnlySurfacesAct() {
        Rig heavy = new Rig();
        heavy.world.setSingleton(new SpatialMap(1, true, v(0, -4, 0), Vec3.all(8)));
        heavy.add(StaticBodyBuilder.of(new Plane()).bounciness(0));
        heavy.add(box(100, 0.1, 100).at(0, 1, 0));
        Entity inside = heavy.add(ball(0.5).at(4, 3, 4));
        Entity outside = heavy.add(ball(0.5).at(40, 3, 4));
        Entity twin = heavy.add(ball(0.5).at(40.5, 3, 4));
        heavy.seconds(2);
        assertNear(heavy.position(inside), v(4, 1.6, 4), 0.002);
        assertNear(heavy.position(outside), v(40, 0.5, 4), 0.002);
        assertThat(heavy.verdict(outside, twin)).isEqualTo(Verdict.OUTSIDE_MAP);
    }

    @Test
    void bodiesPastTheCapWaitUntilThereIsRoom() {
        Rig heavy = new Rig().config(config -> config.withMaxBodies(1));
        Entity first = heavy.add(ball(0.5));
        Entity second = heavy.add(ball(0.5).at(3, 0, 0).interval(0));
        heavy.seconds(1);
        assertThat(heavy.position(second)).isEqualTo(v(3, 0, 0));
        assertThat(heavy.world.get(second, PhysicsBodyUpdate.class).enabled()).isFalse();
        assertThat(heavy.physics.stats().drops().pastMaxBodies()).isEqualTo(1);
        heavy.world.destroy(first);
        heavy.seconds(1);
        assertNear(heavy.velocity(second), v(0, -G, 0), 1e-3);
    }

    @Test
    void aHeapBornAtOnePointIsCappedCountedAndPartsCalmly() {
        List<Entity> heap = Stream.generate(() -> rig.add(ball(0.5))).limit(400).toList();
        rig.ticks(1);
        assertThat(rig.physics.stats().drops().crowded()).isPositive();
        assertThat(rig.physics.stats().contacts()).isLessThan(400 * 16);
        rig.seconds(4);
        assertThat(rig.physics.stats().drops().crowded()).isZero();
        assertThat(rig.physics.contacts()).allMatch(contact -> contact.depth() < 0.05);
        assertThat(heap).allMatch(body -> rig.velocity(body).length() < 10);
    }

    @Test
    void tenThousandAtOnePointKeepAFewContactsEachAndStayFinite() {
        List<Entity> heap =
                Stream.generate(() -> rig.add(ball(0.5))).limit(10_000).toList();
        rig.ticks(2);
        assertThat(rig.physics.stats().contacts()).isBetween(1, 32 * heap.size());
        assertThat(rig.physics.brokenBodies()).isEmpty();
        assertThat(heap).allMatch(body -> rig.velocity(body).length() < 10);
    }

    @Test
    void aBodyThatTurnsNanIsDisabledAndNamedAndSpreadsNothing() {
        Entity hub = star();
        rig.world.set(hub, PhysicsVelocity.of(Double.NaN, 0, 0));
        Entity lost = rig.world.spawn(LocalTransform.at(Double.POSITIVE_INFINITY, 0, 0), new PhysicsRadius(1));
        rig.ticks(10);
        assertThat(rig.physics.brokenBodies()).containsExactly(hub, lost);
        assertThat(rig.position(rig.world.entityAt(1))).isEqualTo(v(1.4, 2, 2));
        rig.world.set(hub, PhysicsVelocity.DEFAULT);
        rig.ticks(1);
        assertThat(rig.physics.contacts()).hasSize(6);
    }

    @Test
    void theSmallestAndTheLargestBallsLiveTogether() {
        Rig heavy = new Rig();
        heavy.add(ball(PhysicsLimits.MAX_SIZE)
                .at(0, -PhysicsLimits.MAX_SIZE, 0)
                .mass(PhysicsLimits.MAX_MASS)
                .gravityScale(0));
        Entity mote = heavy.add(ball(PhysicsLimits.MIN_SIZE).at(0, 1, 0).mass(PhysicsLimits.MIN_MASS));
        heavy.seconds(2);
        assertNear(heavy.position(mote), Vec3.ZERO, 0.002);
    }
}
