package dev.carom.benchmarks.view;

import dev.carom.gameplay.Spawner;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.Levels;
import dev.carom.scene.internal.levels.ModelUse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scenes that the view is measured on. */
final class ViewScenes {
    private static final double RADIUS = 0.5;
    private static final double BALL_VOLUME = 4 * Math.PI / 3 * RADIUS * RADIUS * RADIUS;
    private static final double GAS_FILL = 0.05;
    private static final double TERRAIN_SIZE = 200;

    private ViewScenes() {}

    /** Bouncy balls in a closed cube. Many more of them can be seen than of a pile. */
    static Scene gas(int count) {
        double half = Math.cbrt(count * BALL_VOLUME / GAS_FILL) / 2;
        Spawner balls = balls(count, Vec3.all(half - 1)).withScatter(5);
        PhysicsBody bouncy = PhysicsBody.DEFAULT.withBounciness(1).withFriction(0);
        return walls(Vec3.all(half), 6)
                .add(SceneEntry.of("balls", LocalTransform.at(0, half, 0), balls, bouncy))
                .withSingleton(PhysicsConfig.DEFAULT.withGravity(Vec3.ZERO));
    }

    /** Balls that settle in a pit, with several contacts each. */
    static Scene pile(int count) {
        double half = Math.sqrt(count / 10.0) / 2;
        Spawner balls = balls(count, new Vec3(half - 0.6, 6, half - 0.6));
        return walls(new Vec3(half, 8, half), 5).add(SceneEntry.of("balls", LocalTransform.at(0, 6.6, 0), balls));
    }

    /** The same pit, with crates for balls. */
    static Scene crates(int count) {
        Scene pile = pile(count);
        return pile.update(
                pile.named("balls").orElseThrow().id(),
                spawner -> spawner.with(new PhysicsBox(Vec3.all(0.9 * RADIUS)), new PhysicsDynamicTag()));
    }

    /** A town of static boxes. */
    static Scene boxes(int count) {
        Random random = new Random(1);
        int across = (int) Math.ceil(Math.sqrt(count));
        List<SceneEntry> boxes = new ArrayList<>();
        for (int box = 0; box < count; box++) {
            int row = box / across;
            double half = random.nextDouble(0.5, 2.5);
            boxes.add(box("box " + box, new Vec3(3.0 * (box % across), half, 3.0 * row), new Vec3(1, half, 1)));
        }
        return Scene.EMPTY.addAll(boxes);
    }

    /** Hills as one mesh collider, with rocks of reference art on them. A fifth of the triangles are the hills'. */
    static Scene terrain(int triangles) {
        int side = (int) Math.sqrt(triangles / 10.0);
        ReferenceArt hills = grid(side, (u, v) -> hill(TERRAIN_SIZE * (u - 0.5), TERRAIN_SIZE * (v - 0.5)));
        ReferenceArt rock = grid(
                32,
                (u, v) -> new Vec3(
                                Math.cos(2 * Math.PI * u) * Math.sin(Math.PI * v),
                                Math.cos(Math.PI * v),
                                Math.sin(2 * Math.PI * u) * Math.sin(Math.PI * v))
                        .times(2 + 0.4 * Math.sin(6 * Math.PI * u) * Math.sin(4 * Math.PI * v)));
        Random random = new Random(1);
        List<SceneEntry> entries = new ArrayList<>(List.of(
                SceneEntry.of("hills", LocalTransform.DEFAULT, new PhysicsMesh(hills.vertices(), hills.triangles()))));
        for (int made = hills.triangles().size();
                made < triangles;
                made += rock.triangles().size()) {
            Vec3 place = hill(TERRAIN_SIZE * random.nextDouble(-0.5, 0.5), TERRAIN_SIZE * random.nextDouble(-0.5, 0.5));
            entries.add(SceneEntry.of("rock " + entries.size(), LocalTransform.at(place), rock));
        }
        return Scene.EMPTY.addAll(entries);
    }

    /** A level's colliders and art, repeated side by side until they have a million triangles. */
    static Scene level(Path file) {
        List<SceneEntry> one = Stream.of(ModelUse.COLLIDERS, ModelUse.REFERENCE_ART)
                .flatMap(use -> Levels.read(file, use).scene().entries().stream())
                .filter(entry ->
                        entry.has(ReferenceArt.class) || entry.bodyType().equals(Optional.of(BodyType.STATIC)))
                .map(entry -> entry.withId(0))
                .toList();
        int triangles = one.stream().mapToInt(ViewScenes::triangleCount).sum();
        Vec3 size = one.stream()
                .flatMap(entry -> entry.find(ReferenceArt.class).stream()
                        .map(art -> art.shape().bounds(entry.pose())))
                .reduce(Aabb::union)
                .orElseThrow(() -> new IllegalArgumentException(file + " has no art"))
                .halfExtents()
                .times(2);
        int copies = (int) Math.ceil(1e6 / triangles);
        int across = (int) Math.ceil(Math.sqrt(copies));
        return Scene.EMPTY.addAll(IntStream.range(0, copies)
                .mapToObj(copy -> new Vec3(size.x() * (copy % across), 0, size.z() * Math.floorDiv(copy, across)))
                .flatMap(offset -> one.stream().map(entry -> entry.movedBy(offset)))
                .toList());
    }

    private static int triangleCount(SceneEntry entry) {
        Shape shape = entry.find(ReferenceArt.class)
                .<Shape>map(ReferenceArt::shape)
                .or(entry::shape)
                .orElseThrow();
        return shape instanceof TriangleMesh mesh
                ? mesh.triangles().size()
                : shape instanceof ConvexHull hull ? hull.triangles().size() : 12;
    }

    private static Vec3 hill(double x, double z) {
        return new Vec3(x, 6 * Math.sin(x / 17) * Math.cos(z / 23) + Math.sin(x / 3 + z / 5), z);
    }

    /** Returns a surface of so many quads each way, given its point for two numbers from 0 to 1. */
    private static ReferenceArt grid(int quads, BiFunction<Double, Double, Vec3> surface) {
        List<Vec3> points = new ArrayList<>();
        List<Triangle> faces = new ArrayList<>();
        for (int row = 0; row <= quads; row++) {
            for (int column = 0; column <= quads; column++) {
                int at = points.size();
                points.add(surface.apply((double) column / quads, (double) row / quads));
                if (row > 0 && column > 0) {
                    faces.add(new Triangle(at, at - quads - 1, at - 1));
                    faces.add(new Triangle(at - 1, at - quads - 1, at - quads - 2));
                }
            }
        }
        return new ReferenceArt(points, faces);
    }

    private static Spawner balls(int count, Vec3 halfExtents) {
        return Spawner.DEFAULT.withCount(count).withRadius(RADIUS).withHalfExtents(halfExtents);
    }

    /** The sixth wall is the lid. */
    private static Scene walls(Vec3 half, int count) {
        List<SceneEntry> walls = new ArrayList<>();
        for (int wall = 0; wall < count; wall++) {
            int axis = (wall / 2 + 2) % 3;
            Vec3 offset = Vec3.ZERO.with(axis, (wall % 2 == 0 ? -1 : 1) * (half.get(axis) + 0.5));
            walls.add(box(
                    "wall " + wall,
                    offset.plus(new Vec3(0, half.y(), 0)),
                    half.plus(Vec3.all(1)).with(axis, 0.5)));
        }
        return Scene.EMPTY.addAll(walls);
    }

    private static SceneEntry box(String name, Vec3 centre, Vec3 half) {
        return SceneEntry.of(name, LocalTransform.at(centre), new PhysicsBox(half), new WorldStatic());
    }
}
