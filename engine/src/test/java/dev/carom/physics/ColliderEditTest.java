package dev.carom.physics;

import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.crate;
import static dev.carom.testing.Rig.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ColliderEditTest {
    private final Rig rig = new Rig();

    @Test
    void takingAColliderWakesWhatLayOnItAndNobodyElse() {
        rig.floor();
        Entity shelf = rig.add(box(1, 0.5, 1).at(0, 0.5, 0));
        Entity onShelf = rig.add(crate().at(0, 1.5, 0));
        List<Entity> far =
                List.of(rig.add(crate().at(9, 0.5, 0)), rig.add(ball(0.5).at(-9, 0.5, 0)));
        rig.seconds(2);
        assertThat(rig.physics.stats().awakeBodies()).isZero();
        rig.world.destroy(shelf);
        rig.add(box(1, 1, 1).at(0, 1, 30));
        rig.ticks(2);
        assertThat(rig.physics.isAsleep(onShelf)).isFalse();
        assertThat(far).allMatch(rig.physics::isAsleep);
        rig.seconds(2);
        assertThat(rig.position(onShelf).y()).isCloseTo(0.5, within(0.005));
    }

    @Test
    void aWriteToOneCrateOfASleepingStackGivesNoOtherSpeed() {
        rig.floor();
        rig.add(ball(0.5).at(20, 0.5, 0).velocity(1, 0, 0));
        Entity lower = rig.add(crate().at(0, 0.5, 0));
        Entity upper = rig.add(crate().at(0, 1.5, 0));
        rig.seconds(3);
        assertThat(rig.physics.isAsleep(lower)).isTrue();
        rig.physics.applyImpulse(upper, Vec3.X, rig.position(upper));
        rig.ticks(1);
        assertThat(rig.velocity(upper).length() + rig.velocity(lower).length()).isBetween(0.5, 1.01);
    }

    @Test
    void theIndexAgreesWithTestingEveryColliderThroughRandomEdits() {
        Random random = new Random(7);
        List<Entity> colliders = new ArrayList<>();
        for (int edit = 0; edit < 1500; edit++) {
            Box shape = new Box(Vec3.all(random.nextInt(20) == 0 ? 6 : 0.5));
            switch (colliders.size() < 100 ? random.nextInt(2) : random.nextInt(5)) {
                case 0 -> colliders.add(rig.add(StaticBodyBuilder.of(shape).at(point(random, 20))));
                case 1 -> colliders.add(rig.add(KinematicBodyBuilder.of(shape).at(point(random, 20))));
                case 2 ->
                    rig.physics.teleport(colliders.get(random.nextInt(colliders.size())), Pose.at(point(random, 20)));
                default -> rig.world.destroy(colliders.remove(random.nextInt(colliders.size())));
            }
            rig.ticks(edit % 10 == 0 ? 1 : 0);
            Vec3 center = point(random, 20);
            assertThat(rig.physics.overlap(new Box(Vec3.all(4)), Pose.at(center), QueryFilter.SOLID).stream()
                            .map(ColliderId::entity))
                    .containsExactlyInAnyOrderElementsOf(colliders.stream()
                            .filter(collider -> Aabb.around(
                                            center,
                                            rig.world
                                                    .get(collider, PhysicsBox.class)
                                                    .halfExtents()
                                                    .plus(Vec3.all(4)))
                                    .contains(rig.position(collider)))
                            .toList());
        }
    }

    @Test
    void aRemovedStaticsIdIsNotUsedAgain() {
        StaticCollider wall = StaticCollider.of("wall", new Box(Vec3.all(1)), Pose.IDENTITY);
        StaticRegistry registry =
                StaticRegistry.of(List.of(wall, wall)).without(2).with(wall);
        assertThat(registry.colliders()).extracting(StaticCollider::id).containsExactly(1, 3);
    }

    @Test
    void aCrowdLosesTheSamePairsWhateverTheCellSize() {
        List<List<Vec3>> ends = Stream.of(0.3, 1.0, 7.0)
                .map(cellSize -> {
                    try (Rig crowded = Rig.weightless()) {
                        crowded.world.setSingleton(SpatialMap.DEFAULT.withCellSize(cellSize));
                        Random random = new Random(3);
                        List<Entity> balls = Stream.generate(
                                        () -> crowded.add(ball(0.5).at(point(random, 0.4))))
                                .limit(400)
                                .toList();
                        crowded.ticks(1);
                        assertThat(crowded.physics.stats().drops().crowded()).isPositive();
                        crowded.ticks(3);
                        return balls.stream().map(crowded::position).toList();
                    }
                })
                .toList();
        assertThat(ends).containsOnly(ends.get(0));
    }
}
