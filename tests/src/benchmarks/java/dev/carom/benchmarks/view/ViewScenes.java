package dev.carom.benchmarks.view;

import dev.carom.gameplay.Spawner;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The scenes that the view is measured on. */
final class ViewScenes {
    private static final double RADIUS = 0.5;
    private static final double BALL_VOLUME = 4 * Math.PI / 3 * RADIUS * RADIUS * RADIUS;
    private static final double GAS_FILL = 0.05;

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
