package dev.carom.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Plane;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NavMeshTest {
    private static final Vec3 WEST = new Vec3(-6, 0.5, 0);
    private static final Vec3 EAST = new Vec3(6, 0.5, 0);
    private static final Box FLOOR = new Box(new Vec3(8, 0.5, 8));

    private final World world = new World();
    private final NavBridge navigation = NavBridge.of(world);

    @BeforeEach
    void layFloor() {
        world.setSingleton(NavSettings.DEFAULT.withNavMesh(true));
        world.setSingleton(
                StaticRegistry.of(List.of(StaticCollider.of("floor", FLOOR, Pose.at(new Vec3(0, -0.5, 0))))));
    }

    static List<Shape> obstacles() {
        List<Vec3> sheet = List.of(new Vec3(0, 0, -3), new Vec3(0, 0, 3), new Vec3(0, 3, 3), new Vec3(0, 3, -3));
        return List.of(
                new Box(new Vec3(0.001, 2, 3)),
                new Box(Vec3.all(2)),
                new Sphere(3),
                new Capsule(2, 9),
                new Cylinder(2, 4),
                ConvexHull.of(sheet),
                TriangleMesh.of(sheet, List.of(new Triangle(0, 1, 2), new Triangle(0, 2, 3))));
    }

    @ParameterizedTest
    @MethodSource("obstacles")
    void aPathKeepsClearOfAnObstacle(Shape obstacle) {
        Pose pose = new Pose(Vec3.ZERO, Quat.about(Vec3.Y, 0.4));
        add(obstacle, pose);
        List<Vec3> path = path(WEST, EAST).orElseThrow();

        assertThat(path.get(0).distanceTo(WEST.with(1, 0))).isLessThan(0.15);
        assertThat(path.get(path.size() - 1).distanceTo(EAST.with(1, 0))).isLessThan(0.15);
        for (int i = 1; i < path.size(); i++) {
            ConvexHull leg = ConvexHull.of(path.subList(i - 1, i + 1));
            assertThat(Geometry.separation(leg, Pose.at(Vec3.Y.times(0.5)), obstacle, pose)
                            .gap())
                    .isGreaterThan(0.25);
        }
    }

    @Test
    void aMovedWallChangesThePathAndAnIdleWorldKeepsItsMesh() {
        Entity wall = add(new Box(new Vec3(0.5, 2, 6)), Pose.at(new Vec3(0, 0, 3)));
        TriangleMesh before = navigation.view().mesh();
        assertThat(path(WEST, EAST).orElseThrow()).anyMatch(corner -> corner.z() < -3);
        world.spawn(LocalTransform.at(0, 5, 0), new PhysicsRadius(1));
        assertThat(navigation.view().mesh()).isSameAs(before);

        world.set(wall, LocalTransform.at(0, 0, -3));
        assertThat(path(WEST, EAST).orElseThrow()).anyMatch(corner -> corner.z() > 3);
        world.set(wall, LocalTransform.at(0, 0, 3));
        assertThat(navigation.view().mesh()).isEqualTo(before);
        world.destroy(wall);
        assertThat(path(WEST, EAST).orElseThrow()).hasSize(2);
    }

    @Test
    void aWallRightAcrossLeavesNoPathUnlessItIsATriggerOrKinematic() {
        Entity wall = add(new Box(new Vec3(0.5, 2, 9)), Pose.IDENTITY);
        assertThat(path(WEST, EAST)).isEmpty();

        world.set(wall, PhysicsBody.DEFAULT.withTrigger(true));
        assertThat(path(WEST, EAST)).isPresent();
        world.remove(wall, PhysicsBody.class);
        world.set(wall, new PhysicsKinematicTag());
        assertThat(path(WEST, EAST)).isPresent();
    }

    @Test
    void aThickWallHasNoFloorInside() {
        add(new Box(new Vec3(4, 9, 4)), Pose.IDENTITY);

        assertThat(path(Vec3.ZERO, Vec3.X)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 40, 60})
    void aRidgeIsCrossedOnlyIfItsSlopeAllows(double degrees) {
        double run = 1.5 / Math.tan(Math.toRadians(degrees));
        add(
                ConvexHull.of(Stream.of(-9, 9)
                        .flatMap(z -> Stream.of(new Vec3(-run, 0, z), new Vec3(run, 0, z), new Vec3(0, 1.5, z)))
                        .toList()),
                Pose.IDENTITY);

        assertThat(path(WEST, EAST).isPresent()).isEqualTo(degrees < 45);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.5})
    void aStepIsTakenOnlyIfItIsLow(double height) {
        add(new Box(new Vec3(2, height, 9)), Pose.IDENTITY);

        assertThat(path(WEST, EAST).isPresent()).isEqualTo(height < 0.25);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.7, 1.3})
    void aBeamIsPassedOnlyIfAnAgentFitsUnder(double clearance) {
        add(new Box(new Vec3(1, 1, 9)), Pose.at(new Vec3(0, clearance + 1, 0)));

        assertThat(path(WEST, EAST).isPresent()).isEqualTo(clearance > 1);
    }

    @Test
    void aPlaneFarFromTheOriginIsWalkable() {
        Vec3 far = new Vec3(1e6, 50, -1e6);
        world.removeSingleton(StaticRegistry.class);
        add(new Plane(), Pose.at(far));

        assertThat(path(far.plus(WEST), far.plus(EAST)).orElseThrow().get(1).distanceTo(far.plus(EAST.with(1, 0))))
                .isLessThan(0.15);
    }

    @Test
    void pathsAcrossOpenTilesAreStraight() {
        add(new Box(new Vec3(30, 0.5, 30)), Pose.at(new Vec3(0, -0.5, 0)));
        Random random = new Random(1);
        Supplier<Vec3> anywhere = () -> new Vec3(random.nextDouble(-28, 28), 0, random.nextDouble(-28, 28));

        assertThat(Stream.generate(() -> path(anywhere.get(), anywhere.get())
                                .orElseThrow()
                                .size())
                        .limit(200))
                .containsOnly(2);
    }

    @Test
    void aMeshRebuiltAfterEditsAnswersAsAFreshOneDoes() {
        Random random = new Random(2);
        Supplier<Vec3> anywhere = () -> new Vec3(random.nextDouble(-7, 7), 0, random.nextDouble(-7, 7));
        Entity pillar = add(new Cylinder(1.5, 4), Pose.IDENTITY);
        for (int edit = 0; edit < 4; edit++) {
            navigation.view();
            world.set(pillar, LocalTransform.at(anywhere.get()));
        }
        World fresh = new World();
        world.singletons().forEach(fresh::setSingleton);
        fresh.spawn(world.components(pillar).toArray(Record[]::new));

        for (int i = 0; i < 200; i++) {
            Vec3 from = anywhere.get();
            Vec3 to = anywhere.get();
            assertThat(path(from, to)).isEqualTo(NavBridge.of(fresh).query().findPath(from, to));
        }
    }

    @Test
    void aMissingNavmeshSaysWhy() {
        world.setSingleton(NavSettings.DEFAULT.withNavMesh(true).withAgentSize(10, 1));
        assertThat(navigation.view().problem()).contains("wide enough");
        world.setSingleton(NavSettings.DEFAULT.withNavMesh(true).withCellSize(0));
        assertThat(navigation.view().problem()).contains("cellSize");
        world.setSingleton(NavSettings.DEFAULT.withNavMesh(true));
        world.removeSingleton(StaticRegistry.class);
        assertThat(navigation.view().problem()).contains("no static collider");
        assertThat(path(WEST, EAST)).isEmpty();
    }

    @Test
    void aLevelThatIsTooLargeIsCutToWhereItsCollidersAre() {
        add(new Box(new Vec3(4000, 0.5, 8)), Pose.at(new Vec3(3000, -0.5, 0)));
        add(new Sphere(2), Pose.IDENTITY);

        assertThat(path(WEST, EAST)).isPresent();
        assertThat(navigation.view().problem()).contains("covers only x -96 to 96");
    }

    private Entity add(Shape shape, Pose pose) {
        Entity entity = world.spawn(LocalTransform.of(pose), PhysicsShapes.componentOf(shape));
        if (shape instanceof Sphere) {
            world.set(entity, new PhysicsStaticTag());
        }
        return entity;
    }

    private Optional<List<Vec3>> path(Vec3 from, Vec3 to) {
        return navigation.query().findPath(from, to);
    }
}
