package dev.carom.scene.internal.check;

import dev.carom.ecs.Entity;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * An entry's collider as it starts. A spawner counts as one of its bodies, at its centre.
 *
 * @param bodyId the id of the entry that it is a part of, or else its own
 */
record SceneCollider(
        SceneEntry entry,
        BodyType type,
        Shape shape,
        Pose pose,
        Aabb bounds,
        LayerFilter filter,
        boolean isTrigger,
        boolean isSpawner,
        int bodyId) {

    /** What decides whether two colliders meet. Registry statics and surfaces have no mask of their own. */
    record LayerFilter(int layer, int mask, boolean hasMask) {
        boolean matches(LayerFilter other) {
            return (!hasMask || (mask & other.layer) != 0) && (!other.hasMask || (other.mask & layer) != 0);
        }

        boolean matchesNothing() {
            return hasMask ? mask == 0 || layer == 0 : layer == 0;
        }
    }

    /** Returns the colliders of a scene, in its order. */
    static List<SceneCollider> allOf(Scene scene, BooleanSupplier cancelled) {
        List<SceneCollider> all = new ArrayList<>();
        for (SceneEntry entry : scene.entries()) {
            Findings.stopIf(cancelled);
            entry.bodyType()
                    .ifPresent(type -> all.add(of(entry, type, entry.shape().orElseThrow(), false)));
            entry.find(Spawner.class)
                    .filter(spawner -> spawner.count() > 0 && !entry.has(WorldStatic.class))
                    .ifPresent(spawner -> all.add(of(entry, BodyType.DYNAMIC, spawnedShape(entry, spawner), true)));
        }
        return all;
    }

    private static Shape spawnedShape(SceneEntry entry, Spawner spawner) {
        return entry.shape()
                .filter(shape -> entry.has(PhysicsDynamicTag.class))
                .orElseGet(() -> new Sphere(spawner.radius()));
    }

    private static SceneCollider of(SceneEntry entry, BodyType type, Shape shape, boolean isSpawner) {
        PhysicsLayer layers = entry.find(PhysicsLayer.class).orElse(PhysicsLayer.DEFAULT);
        PhysicsBody body = entry.find(PhysicsBody.class).orElse(PhysicsBody.DEFAULT);
        boolean hasMask = type != BodyType.SURFACE && !entry.has(WorldStatic.class);
        Pose pose = entry.colliderPose();

        LayerFilter filter = new LayerFilter(layers.layer(), layers.mask(), hasMask);
        return new SceneCollider(
                entry, type, shape, pose, shape.bounds(pose), filter, body.trigger(), isSpawner, bodyIdOf(entry));
    }

    static int bodyIdOf(SceneEntry entry) {
        Entity owner = entry.find(PhysicsPart.class)
                .map(PhysicsPart::body)
                .orElse(entry.get(PhysicsBody.class).main());
        return owner.isNull() ? entry.id() : SceneEntry.idOf(owner);
    }

    boolean isDynamic() {
        return type == BodyType.DYNAMIC;
    }

    /** Tells whether it is solid and not dynamic. */
    boolean isObstacle() {
        return !isDynamic() && !isTrigger;
    }

    /** Tells whether it moves, and so can fire a trigger. */
    boolean firesTriggers() {
        return isDynamic() || (type == BodyType.KINEMATIC && !(shape instanceof TriangleMesh));
    }

    boolean matches(SceneCollider other) {
        return bodyId != other.bodyId && filter.matches(other.filter);
    }

    /** Returns half of the shape's smallest extent. */
    double halfThickness() {
        Vec3 half = shape.bounds(Pose.IDENTITY).halfExtents();
        return Math.min(half.x(), Math.min(half.y(), half.z()));
    }

    /** Returns the distance from a point to the shape, negative inside it. */
    double distanceTo(Vec3 point) {
        return Geometry.separation(new Sphere(0), Pose.at(point), shape, pose).gap();
    }

    Optional<Hit> cast(Vec3 from, Vec3 direction, double length, double radius) {
        return Geometry.sphereCast(shape, pose, from, direction, length, radius);
    }

    String quoted() {
        return '"' + entry.name() + '"';
    }
}
