package dev.carom.scene.internal.check;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.gameplay.Spawned;
import dev.carom.gameplay.Spawner;
import dev.carom.gameplay.SpawnerSystem;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Separation;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.SpatialMap;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds dynamic bodies that start inside something that will push them out. */
final class OverlapCheck {
    private static final String CODE = "starts-overlapping";
    private static final String JOINTED = "joint-overlap";

    /** A body that is sunk in by less than this share of half its thickness just rests there. */
    private static final double RESTING_SHARE = 0.05;

    /** A spawner with more bodies is not made just to be checked, and of fewer only a sample is tried. */
    private static final int MAX_SPAWNED = 100_000;

    private static final int MAX_TRIED = 2000;

    private final List<SceneCollider> colliders;
    private final SceneColliderIndex obstacles;
    private final SceneColliderIndex bodies;
    private final SceneJoints joints;
    private final Findings findings;
    private final double slop;
    private final SpatialMap map;
    private final Set<Integer> reported = new HashSet<>();

    OverlapCheck(
            Scene scene,
            List<SceneCollider> colliders,
            SceneColliderIndex obstacles,
            SceneJoints joints,
            Findings findings) {
        this.joints = joints;
        this.colliders = colliders;
        this.obstacles = obstacles;
        this.findings = findings;
        bodies = new SceneColliderIndex(colliders.stream()
                .filter(collider -> collider.isDynamic() && !collider.isSpawner())
                .toList());
        slop = scene.singleton(PhysicsConfig.class).contactSlop();
        map = scene.singleton(SpatialMap.class);
    }

    void run() {
        findings.search(CODE, colliders, collider -> {
            if (collider.isSpawner()) {
                checkSpawner(collider);
            } else if (collider.isDynamic()
                    && !check(collider, collider.pose(), obstacles)
                    && !reported.contains(collider.entry().id())) {
                check(collider, collider.pose(), bodies);
            }
        });
    }

    private void checkSpawner(SceneCollider collider) {
        Spawner spawner = collider.entry().get(Spawner.class);
        if (spawner.count() > MAX_SPAWNED || obstacles.all().isEmpty()) {
            return;
        }
        World world = new World();
        // A stream starts with no body at all, so it is tried with one at its centre.
        Spawner atOnce = spawner.rate() > 0 ? spawner.withRate(0).withCount(1).withHalfExtents(Vec3.ZERO) : spawner;
        Entity source = world.spawn(LocalTransform.of(collider.pose()), atOnce);
        collider.entry().components().stream()
                .filter(part -> part instanceof PhysicsDynamicTag || PhysicsShapes.COMPONENTS.contains(part.getClass()))
                .forEach(part -> world.set(source, part));
        new SpawnerSystem().spawnInitial(world);
        List<Entity> made = world.query(Spawned.class).toList();
        for (int index = 0; index < made.size(); index += 1 + made.size() / MAX_TRIED) {

            if (check(collider, world.get(made.get(index), LocalTransform.class).pose(), obstacles)) {
                return;
            }
        }
    }

    /** Outside a bounded map only surfaces push, and another check reports that. */
    private boolean isOutsideMap(Pose body, SceneCollider other) {
        return map.bounded()
                && other.type() != BodyType.SURFACE
                && (!map.bounds().contains(body.position())
                        || (other.isDynamic()
                                && !map.bounds().contains(other.pose().position())));
    }

    /** Reports the first of the others that a body is sunk into, and tells whether there is one. */
    private boolean check(SceneCollider collider, Pose pose, SceneColliderIndex others) {
        for (SceneCollider other : others.near(collider.shape().bounds(pose))) {
            List<SceneJoints.Link> links = joints.between(collider, other);
            if (!collider.matches(other)
                    || links.stream().anyMatch(link -> !link.joint().collide())
                    || isOutsideMap(pose, other)) {
                continue;
            }
            Separation separation = Geometry.separation(collider.shape(), pose, other.shape(), other.pose());
            if (-separation.gap() > Math.max(2 * slop, RESTING_SHARE * collider.halfThickness())) {
                String message = (collider.isSpawner() ? "A body of " : "") + collider.quoted() + " starts "
                        + Findings.length(-separation.gap()) + " inside " + other.quoted();
                if (links.isEmpty()) {
                    findings.add(
                            CODE,
                            separation.point(),
                            message + ", and will be pushed out.",
                            collider.entry(),
                            other.entry());
                } else {
                    SceneEntry joint = links.get(0).entry();
                    findings.add(
                            JOINTED,
                            separation.point(),
                            message + ", so their contact will fight the joint \"" + joint.name()
                                    + "\". Turn off its collide, or move the shapes apart.",
                            joint,
                            collider.entry(),
                            other.entry());
                }
                reported.add(other.entry().id());
                return true;
            }
        }
        return false;
    }
}
