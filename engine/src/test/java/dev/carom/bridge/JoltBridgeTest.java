package dev.carom.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Triangle;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JoltBridgeTest {
    private static final int ALL = PhysicsLayer.ALL;

    private final World world = new World();
    private JoltSpace space;

    @BeforeAll
    static void needJolt() {
        assumeTrue(JoltSpace.missing().isEmpty(), () -> JoltSpace.missing().orElseThrow());
    }

    @BeforeEach
    void open() {
        space = JoltSpace.open(world);
    }

    @AfterEach
    void close() {
        space.close();
    }

    @Test
    void aChunkIsTheSphereAroundItsBox() {
        Aabb chunk = Aabb.around(Vec3.ZERO, new Vec3(2, 3, 6));
        box(new Vec3(7.4, 0, 0), 1);
        box(new Vec3(-7.6, 0, 0), 1);
        Vec3[] hits = new Vec3[4];

        assertThat(JoltBridge.castChunk(space, chunk, ALL, hits)).isEqualTo(1);
        assertThat(hits[0].distanceTo(new Vec3(6.9, 0, 0))).isLessThan(1e-3);
        assertThat(hits[1]).isNull();
    }

    @Test
    void theMaskComesBeforeTheCapOf32() {
        IntStream.range(0, 3000).forEach(i -> box(new Vec3(2 + i * 0.01, 0, 0), i < 2995 ? 1 : 1 << 31));
        Aabb chunk = Aabb.around(Vec3.ZERO, Vec3.all(100));
        Vec3[] roomy = new Vec3[64];
        Vec3[] tight = new Vec3[2];

        assertThat(JoltBridge.castChunk(space, chunk, ALL, roomy)).isEqualTo(32);
        assertThat(Arrays.stream(roomy).filter(Objects::nonNull)).hasSize(32);
        assertThat(JoltBridge.castChunk(space, chunk, 1 << 31, tight)).isEqualTo(5);
        assertThat(tight).doesNotContainNull();
        assertThat(JoltBridge.castChunk(space, chunk, 0, roomy)).isZero();
        assertThat(JoltBridge.queryRest(space, Vec3.ZERO, 100, ALL)).isEqualTo(1);
    }

    @Test
    void noSpaceNoRoomOrNoSizeFindsNothing() {
        box(Vec3.ZERO, 1);
        Aabb chunk = Aabb.around(Vec3.ZERO, Vec3.all(1));

        assertThat(JoltBridge.castChunk(null, chunk, ALL, new Vec3[1])).isZero();
        assertThat(JoltBridge.castChunk(QuerySpace.NONE, chunk, ALL, new Vec3[1]))
                .isZero();
        assertThat(JoltBridge.castChunk(space, chunk, ALL, new Vec3[0])).isZero();
        assertThat(JoltBridge.castChunk(space, new Aabb(Vec3.ZERO, Vec3.ZERO), ALL, new Vec3[1]))
                .isZero();
        assertThat(JoltBridge.queryRest(null, Vec3.ZERO, 1, ALL)).isZero();
        for (double radius : new double[] {0, -1, 1e-300, Double.NaN}) {
            assertThat(JoltBridge.queryRest(space, Vec3.ZERO, radius, ALL)).isZero();
        }
    }

    @Test
    void theMirrorFollowsEditsAndLeavesOutTriggersAndDynamics() {
        world.spawn(LocalTransform.DEFAULT, new PhysicsRadius(1));
        assertThat(restsAt(Vec3.ZERO)).isFalse();
        Entity box = box(Vec3.ZERO, 1);
        assertThat(restsAt(Vec3.ZERO)).isTrue();
        world.set(box, LocalTransform.at(5, 0, 0));
        assertThat(List.of(restsAt(Vec3.ZERO), restsAt(new Vec3(5, 0, 0)))).containsExactly(false, true);
        world.set(box, PhysicsBody.DEFAULT.withTrigger(true));
        assertThat(restsAt(new Vec3(5, 0, 0))).isFalse();
        world.setSingleton(StaticRegistry.of(List.of(StaticCollider.of("post", new Cylinder(1, 2), Pose.IDENTITY))));
        assertThat(restsAt(Vec3.ZERO)).isTrue();
    }

    @Test
    void aMeshIsOneHitHoweverManyTrianglesAreTouched() {
        world.spawn(
                new PhysicsMesh(
                        List.of(Vec3.ZERO, Vec3.X, Vec3.Z, Vec3.Y),
                        List.of(new Triangle(0, 1, 2), new Triangle(0, 1, 3))),
                LocalTransform.DEFAULT);

        assertThat(space.overlapSphere(Vec3.ZERO, 2, ALL)).hasSize(1);
    }

    @Test
    void whatJoltCannotHoldIsNamed() {
        world.spawn(new Name("room"), LocalTransform.DEFAULT, PhysicsShapes.componentOf(new ReverseSphere(5)));
        world.spawn(new Name("dot"), LocalTransform.DEFAULT, new PhysicsHull(List.of(Vec3.X)));

        assertThat(space.unmirrored()).containsExactly("room", "dot");
    }

    @Test
    void aClosedSpaceRefusesQueries() {
        space.close();

        assertThatIllegalStateException().isThrownBy(() -> restsAt(Vec3.ZERO)).withMessageContaining("closed");
    }

    private boolean restsAt(Vec3 position) {
        return JoltBridge.queryRest(space, position, 0.1, ALL) == 1;
    }

    private Entity box(Vec3 position, int layer) {
        return world.spawn(
                LocalTransform.at(position),
                new PhysicsBox(Vec3.all(0.5)),
                new PhysicsStaticTag(),
                new PhysicsLayer(layer, ALL));
    }
}
