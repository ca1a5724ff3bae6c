package dev.carom.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.geometry.Capsule;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.Collider;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpawnerTest {
    private final Rig rig = Rig.weightless();

    private List<Entity> bodies() {
        return rig.world.query(Spawned.class).toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 50, 2000})
    void aLatticeIsThereAtTheStartAndNeverOverlaps(int count) {
        rig.world.spawn(
                new Name("heap"), Spawner.DEFAULT.withCount(count).withRadiusSpread(0.1), new PhysicsLayer(4, 4));
        rig.detect();
        assertThat(bodies())
                .hasSize(count)
                .allMatch(body -> rig.world.get(body, PhysicsLayer.class).layer() == 4);
        assertThat(rig.world.name(bodies().get(count - 1))).isEqualTo("heap#" + count);
        assertThat(rig.physics.contacts()).isEmpty();
        rig.ticks(3);
        assertThat(bodies()).hasSize(count);
    }

    @Test
    void aStreamKeepsItsRateAndStopsAtItsCount() {
        rig.world.spawn(Spawner.DEFAULT.withCount(25).withRate(10));
        rig.seconds(2);
        assertThat(bodies()).hasSize(20);
        rig.seconds(2);
        assertThat(bodies()).hasSize(25);
    }

    @Test
    void withALifetimeAStreamRunsForEver() {
        Entity fountain =
                rig.world.spawn(Spawner.DEFAULT.withCount(25).withRate(10).withLifetime(1));
        rig.seconds(10);
        assertThat(bodies()).hasSize(10);
        assertThat(rig.world.get(fountain, Spawner.class).spawned()).isEqualTo(100);
    }

    @Test
    void bodiesLeaveAlongTheSpawnersOwnAxes() {
        rig.world.spawn(
                LocalTransform.at(5, 0, 0).withRotation(Quat.about(Vec3.Z, Math.PI / 2)),
                Spawner.DEFAULT.withCount(1).withHalfExtents(Vec3.ZERO).withVelocity(Vec3.X));
        rig.seconds(1);
        Rig.assertNear(rig.position(bodies().get(0)), new Vec3(5, 1, 0), 0.05);
    }

    @Test
    void aBillionBodiesAreRefusedBeforeAnyIsMade() {
        rig.world.spawn(new Name("flood"), Spawner.DEFAULT.withCount(1_000_000_000));
        assertThatThrownBy(rig.simulation::step).hasMessageContaining("flood would bring the world to more than");
        assertThat(bodies()).isEmpty();
    }

    @Test
    void withADynamicTagItMakesCopiesOfItsShapeAndIsNoColliderItself() {
        Entity spawner =
                rig.world.spawn(Spawner.DEFAULT.withCount(30), new PhysicsCapsule(0.3, 2), new PhysicsDynamicTag());
        rig.detect();
        assertThat(bodies()).hasSize(30).allSatisfy(body -> {
            Collider collider = rig.physics.collider(ColliderId.of(body)).orElseThrow();
            assertThat(collider.shape()).isEqualTo(new Capsule(0.3, 2));
            assertThat(collider.type()).isEqualTo(BodyType.DYNAMIC);
        });
        assertThat(rig.physics.collider(ColliderId.of(spawner))).isEmpty();
        assertThat(rig.physics.contacts()).isEmpty();
    }
}
