package dev.carom.physics;

import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.point;
import static dev.carom.testing.Rig.turn;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Plane;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DetectionTest {
    private static Shape anyShape(Random random) {
        double size = Math.pow(10, random.nextDouble(-0.7, random.nextInt(10) == 0 ? 1.5 : 0.3));
        return switch (random.nextInt(4)) {
            case 0 -> new Sphere(size);
            case 1 -> new Capsule(size / 3, 2 * size);
            case 2 -> new Cylinder(size, size / 2);
            default -> new Box(v(size, size / 4, size / 2));
        };
    }

    @Property(seed = "1", tries = 40)
    void theGridFindsWhatBruteForceFinds(@ForAll long seed) {
        Random random = new Random(seed);
        Rig rig = new Rig();
        rig.world.setSingleton(SpatialMap.DEFAULT.withCellSize(new double[] {0, 0, 0.3, 4}[random.nextInt(4)]));
        Vec3 middle = point(random, Math.pow(10, random.nextInt(7)));
        double spread = random.nextDouble(6, 20);
        double secondCluster = random.nextBoolean() ? 1e4 : 0;
        List<Entity> all = new ArrayList<>();
        for (int count = random.nextInt(2, 500); count > 0; count--) {
            double radius =
                    random.nextInt(60) == 0 ? random.nextDouble(3, 12) : Math.pow(10, random.nextDouble(-1.5, 0.1));
            all.add(rig.add(ball(radius)
                    .at(middle.plus(point(random, spread)).plus(v(random.nextInt(2) * secondCluster, 0, 0)))
                    .layer(random.nextInt(1, 4))
                    .mask(random.nextInt(1, 4))));
        }
        for (int count = random.nextInt(60); count > 0; count--) {
            all.add(rig.add(StaticBodyBuilder.of(anyShape(random))
                    .at(middle.plus(point(random, spread)))
                    .rotation(turn(random))));
        }
        assertFindsEveryPair(rig, all);
    }

    /** Lines, slabs and blocks from packed to thin, so that the rows of cells lie in the table in every way. */
    @Property(seed = "2", tries = 60)
    void theGridFindsEveryPairInACrowdOfAnyShape(@ForAll long seed) {
        Random random = new Random(seed);
        Rig rig = new Rig();
        int count = random.nextInt(100, 600);
        double volume = count * Math.pow(10, random.nextDouble(-0.3, 1.6));
        double thinnest = Math.pow(volume, random.nextDouble(0, 0.33));
        double middling = Math.pow(volume / thinnest, random.nextDouble(0, 0.5));
        List<Double> sides = new ArrayList<>(List.of(thinnest, middling, volume / thinnest / middling));
        Collections.shuffle(sides, random);
        List<Entity> all = Stream.generate(() -> rig.add(ball(0.5)
                        .at(
                                random.nextDouble(sides.get(0)),
                                -random.nextDouble(sides.get(1)),
                                random.nextDouble(sides.get(2)) - 3)))
                .limit(count)
                .toList();
        assertFindsEveryPair(rig, all);
    }

    /** The dynamic bodies must come first. */
    private static void assertFindsEveryPair(Rig rig, List<Entity> all) {
        List<Collider> colliders = all.stream()
                .map(entity -> rig.physics.collider(ColliderId.of(entity)).orElseThrow())
                .toList();
        Set<List<ColliderId>> wanted = new HashSet<>();
        for (int first = 0; first < colliders.size() && colliders.get(first).type() == BodyType.DYNAMIC; first++) {
            Collider a = colliders.get(first);
            for (Collider b : colliders.subList(first + 1, colliders.size())) {
                if ((a.filter().mask() & b.filter().layer()) != 0
                        && (b.filter().mask() & a.filter().layer()) != 0
                        && Geometry.separation(a.shape(), a.pose(), b.shape(), b.pose())
                                        .gap()
                                <= 0.001) {
                    wanted.add(List.of(a.id(), b.id()));
                }
            }
        }
        rig.detect();
        List<List<ColliderId>> found = rig.physics.contacts().stream()
                .map(contact -> List.of(contact.a(), contact.b()))
                .toList();
        assertThat(found).hasSameSizeAs(wanted);
        assertThat(new HashSet<>(found)).isEqualTo(wanted);
    }

    @Test
    void theTwoSystemsAloneFillTheBuffersOfBothSides() {
        World world = new World();
        Entity a = ball(1).at(0, 0.75, 0).spawn(world);
        Entity b = ball(1).at(1.5, 0.75, 0).mask(1).spawn(world);
        world.setSingleton(StaticRegistry.of(
                List.of(StaticCollider.of("ground", new Box(v(9, 1, 9)), Pose.at(v(0, -1, 0)))
                        .withLayer(2))));
        for (int round = 0; round < 2; round++) {
            new BroadphaseSystem().onUpdate(world);
            assertThat(world.buffer(a, CollisionEvent.class).isEmpty()).isTrue();
            new NarrowphaseSystem().onUpdate(world);
            boolean began = round == 0;
            assertThat(world.buffer(a, CollisionEvent.class).toList())
                    .containsExactly(
                            new CollisionEvent(b, 0, v(-1, 0, 0), 0.5, 0, began, false),
                            new CollisionEvent(Entity.NULL, 1, Vec3.Y, 0.25, 0, began, false));
            assertThat(world.buffer(b, CollisionEvent.class).toList())
                    .containsExactly(new CollisionEvent(a, 0, Vec3.X, 0.5, 0, began, false));
        }
    }

    @Test
    void cellsAreTheFloorOfEachCoordinate() {
        assertThat(BroadphaseSystem.cellOf(v(-10, 3.99, 700), 4)).isEqualTo(new Cell(-3, 0, 175));
    }

    @Test
    void theRegistrysCountIsClampedAndHidesTheRest() {
        Rig rig = new Rig();
        rig.add(ball(1));
        List<StaticCollider> two = Collections.nCopies(2, StaticCollider.of("post", new Sphere(1), Pose.at(Vec3.X)));
        for (int count : new int[] {-3, 1, 99}) {
            rig.world.setSingleton(new StaticRegistry(two, count));
            rig.detect();
            assertThat(rig.physics.contacts()).hasSize(Math.max(0, Math.min(count, 2)));
        }
    }

    @Test
    void entitiesFilterBothWaysAndTheRegistryAndSurfacesOneWay() {
        Rig rig = new Rig();
        Entity body = rig.add(ball(1).layer(0).mask(0x80000001));
        Entity wall = rig.add(box(1, 1, 1).layerIndex(31));
        Entity surface = rig.add(StaticBodyBuilder.of(new Plane()).mask(0));
        rig.world.setSingleton(StaticRegistry.of(
                List.of(StaticCollider.of("level", new Sphere(1), Pose.IDENTITY).withLayer(1 << 31))));
        rig.detect();
        assertThat(rig.physics.contacts())
                .extracting(Contact::b)
                .containsExactly(ColliderId.of(surface), ColliderId.ofStatic(1));
        assertThat(rig.physics.explain(ColliderId.of(body), ColliderId.of(wall)))
                .isEqualTo(new Explanation(Verdict.LAYER_MASK, -2, true, false));
    }

    @Test
    void partsOfOneMainEntityNeverPair() {
        Rig rig = new Rig();
        Entity main = rig.add(ball(1));
        Entity part = rig.add(ball(1).at(0.5, 0, 0).main(main));
        Entity otherPart = rig.add(box(1, 1, 1).main(main));
        rig.detect();
        assertThat(rig.physics.contacts()).isEmpty();
        assertThat(rig.verdict(part, otherPart)).isEqualTo(Verdict.SAME_MAIN);
        assertThat(rig.physics.partsOf(main)).containsExactly(main, part, otherPart);
    }

    @Test
    void aRadiusBelowZeroThatAGameWritesCountsAsZero() {
        Rig rig = new Rig();
        rig.floor();
        Entity point = rig.world.spawn(LocalTransform.at(0, 1, 0), new PhysicsRadius(-2));
        rig.seconds(2);
        assertNear(rig.position(point), Vec3.ZERO, 0.002);
    }

    @Test
    void eachVerdictHasItsCause() {
        Rig rig = new Rig().config(config -> config.withMaxBodies(3));
        Entity floor = rig.floor();
        Entity zone = rig.add(box(1, 1, 1).trigger());
        Entity resting = rig.add(ball(0.5).at(0, 0.5, 0));
        Entity high = rig.add(ball(0.5).at(9, 3, 0));
        Entity crate = rig.add(KinematicBodyBuilder.of(new Box(Vec3.all(1))).at(20, 0, 0));
        Entity extra = rig.add(ball(0.5).at(30, 0, 0));
        Entity dead = rig.add(ball(1));
        rig.world.destroy(dead);
        rig.detect();
        assertThat(Stream.of(dead, extra, zone, crate, high, resting)
                        .map(each -> rig.verdict(floor, each).code()))
                .containsExactly("not-alive", "disabled", "neither-moves", "touching", "apart", "touching");
        Entity sheet = rig.add(StaticBodyBuilder.of(Rig.sheet(1, 1, 1, (x, z) -> 0)));
        rig.config(config -> config.withMaxBodies(9));
        assertThat(rig.verdict(sheet, rig.add(KinematicBodyBuilder.of(Rig.sheet(1, 1, 1, (x, z) -> x)))))
                .isEqualTo(Verdict.UNTESTED_SHAPES);
        assertThat(rig.verdict(resting, zone)).isEqualTo(Verdict.TRIGGER);
        assertThat(rig.physics
                        .explain(ColliderId.of(high), ColliderId.of(floor))
                        .gap())
                .isCloseTo(2.5, within(1e-9));
    }
}
