package dev.carom.scene.internal.check;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.gameplay.Spawner;
import dev.carom.gameplay.SpawnerSystem;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Separation;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.SpatialMap;
import dev.carom.scene.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds balls that start inside something that will push them out. */
final class OverlapCheck {
    private static final String CODE = "starts-overlapping";

    /** A ball that is sunk in by less than this share of its radius just rests there. */
    private static final double RESTING_SHARE = 0.05;

    /** A spawner with more balls is not made just to be checked, and of fewer only a sample is tried. */
    private static final int MOST_SPAWNED = 100_000;

    private static final int MOST_TRIED = 2000;

    private final List<Part> parts;
    private final PartIndex obstacles;
    private final PartIndex balls;
    private final Findings findings;
    private final double slop;
    private final SpatialMap map;
    private final Set<Integer> named = new HashSet<>();

    OverlapCheck(Scene scene, List<Part> parts, PartIndex obstacles, Findings findings) {
        this.parts = parts;
        this.obstacles = obstacles;
        this.findings = findings;
        balls = new PartIndex(parts.stream()
                .filter(part -> part.isDynamic() && !part.isSpawner())
                .toList());
        slop = scene.singleton(PhysicsConfig.class).contactSlop();
        map = scene.singleton(SpatialMap.class);
    }

    void run() {
        findings.search(CODE, parts, part -> {
            if (part.isSpawner()) {
                checkSpawner(part);
            } else if (part.isDynamic()
                    && !check(part, (Sphere) part.shape(), part.pose(), obstacles)
                    && !named.contains(part.entry().id())) {
                check(part, (Sphere) part.shape(), part.pose(), balls);
            }
        });
    }

    private void checkSpawner(Part part) {
        Spawner spawner = part.entry().get(Spawner.class);
        if (spawner.count() > MOST_SPAWNED || obstacles.all().isEmpty()) {
            return;
        }
        World world = new World();
        // A stream starts with no ball at all, so it is tried with one at its centre.
        Spawner atOnce = spawner.rate() > 0 ? spawner.withRate(0).withCount(1).withHalfExtents(Vec3.ZERO) : spawner;
        world.spawn(LocalTransform.of(part.pose()), atOnce);
        new SpawnerSystem().spawnInitial(world);
        List<Entity> made = world.query(PhysicsRadius.class).toList();
        for (int index = 0; index < made.size(); index += 1 + made.size() / MOST_TRIED) {
            Sphere ball =
                    new Sphere(world.get(made.get(index), PhysicsRadius.class).value());
            if (check(
                    part, ball, world.get(made.get(index), LocalTransform.class).pose(), obstacles)) {
                return;
            }
        }
    }

    /** Outside a bounded map only surfaces push, and another check reports that. */
    private boolean isOutsideMap(Pose ball, Part other) {
        return map.bounded()
                && other.type() != BodyType.SURFACE
                && (!map.bounds().contains(ball.position())
                        || (other.isDynamic()
                                && !map.bounds().contains(other.pose().position())));
    }

    /** Reports the first of the others that a ball is sunk into, and tells whether there is one. */
    private boolean check(Part part, Sphere ball, Pose pose, PartIndex others) {
        for (Part other : others.near(ball.bounds(pose))) {
            if (!part.meets(other) || isOutsideMap(pose, other)) {
                continue;
            }
            Separation separation = Geometry.separation(ball, pose, other.shape(), other.pose());
            if (-separation.gap() > Math.max(2 * slop, RESTING_SHARE * ball.radius())) {
                String message = (part.isSpawner() ? "A ball of " : "") + part.quoted() + " starts "
                        + Findings.length(-separation.gap()) + " inside " + other.quoted()
                        + ", and will be pushed out.";
                findings.add(CODE, separation.point(), message, part.entry(), other.entry());
                named.add(other.entry().id());
                return true;
            }
        }
        return false;
    }
}
