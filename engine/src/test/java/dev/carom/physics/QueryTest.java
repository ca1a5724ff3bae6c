package dev.carom.physics;

import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.point;
import static dev.carom.testing.Rig.turn;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QueryTest {
    private final Rig rig = Rig.weightless();

    @Test
    void castsAndOverlapsAgreeWithTestingEveryCollider() {
        Random random = new Random(3);
        for (int count = 0; count < 1500; count++) {
            rig.add(
                    count % 10 == 0
                            ? box(1, 0.3, 2).at(point(random, 20)).rotation(turn(random))
                            : ball(count == 1 ? 6 : random.nextDouble(0.1, 0.6))
                                    .at(point(random, 20))
                                    .velocity(point(random, 9)));
        }
        rig.ticks(3);
        List<Collider> all = rig.world.query(LocalTransform.class).toList().stream()
                .map(each -> rig.physics.collider(ColliderId.of(each)).orElseThrow())
                .toList();
        for (int trial = 0; trial < 100; trial++) {
            Vec3 from = point(random, 25);
            Vec3 to = point(random, 25);
            double radius = trial % 2 == 0 ? 0 : random.nextDouble(2);
            List<CastHit> hits = rig.physics.sphereCastAll(from, to, radius, QueryFilter.SOLID);
            assertThat(hits)
                    .extracting(CastHit::collider)
                    .containsExactlyInAnyOrderElementsOf(all.stream()
                            .filter(each -> Geometry.sphereCast(
                                            each.shape(),
                                            each.pose(),
                                            from,
                                            to.minus(from),
                                            from.distanceTo(to),
                                            radius)
                                    .isPresent())
                            .map(Collider::id)
                            .toList());
            assertThat(hits).extracting(CastHit::distance).isSorted();
            assertThat(rig.physics
                            .sphereCast(from, to, radius, QueryFilter.SOLID)
                            .map(CastHit::distance)
                            .orElse(-1.0))
                    .isCloseTo(hits.isEmpty() ? -1 : hits.get(0).distance(), within(1e-6));
            Shape probe = new Capsule(radius + 0.5, 8);
            Pose pose = new Pose(from, turn(random));
            assertThat(rig.physics.overlap(probe, pose, QueryFilter.SOLID))
                    .containsExactlyInAnyOrderElementsOf(all.stream()
                            .filter(each -> Geometry.separation(probe, pose, each.shape(), each.pose())
                                            .gap()
                                    <= 0)
                            .map(Collider::id)
                            .toList());
        }
    }

    @Test
    void filtersPickByTypeMaskAndTriggerAndSeeTheLatestWrites() {
        rig.add(box(0.5, 1, 1).at(2, 0, 0).trigger());
        Entity body = rig.add(ball(0.5).at(4, 0, 0).layer(2));
        rig.add(KinematicBodyBuilder.of(new Box(Vec3.all(0.5))).at(6, 0, 0));
        rig.add(box(0.5, 1, 1).at(8, 0, 0));
        assertThat(Stream.of(
                                QueryFilter.ALL,
                                QueryFilter.SOLID,
                                QueryFilter.SOLID.withMask(1),
                                QueryFilter.SOLID.only(BodyType.STATIC))
                        .map(filter -> rig.physics
                                .lineCast(Vec3.ZERO, v(10, 0, 0), filter)
                                .orElseThrow()
                                .distance()))
                .containsExactly(1.5, 3.5, 5.5, 7.5);
        rig.moveTo(body, v(1, 0, 0));
        assertThat(rig.physics.lineCast(Vec3.ZERO, v(10, 0, 0), QueryFilter.SOLID))
                .contains(new CastHit(ColliderId.of(body), 0.5, v(0.5, 0, 0), v(-1, 0, 0)));
    }

    @Test
    void aCastWithNoFiniteEndIsRefused() {
        assertThatThrownBy(() -> rig.physics.lineCast(Vec3.ZERO, v(Double.NaN, 0, 0), QueryFilter.ALL))
                .hasMessageContaining("finite ends");
    }
}
