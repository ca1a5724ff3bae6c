package dev.carom.scene.internal.check;

import dev.carom.geometry.Hit;
import dev.carom.geometry.internal.Bvh;
import dev.carom.geometry.internal.IntList;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A bounding volume hierarchy over colliders. Results come in the order of the scene. */
final class SceneColliderIndex {
    private final List<SceneCollider> colliders;
    private final Bvh tree;
    private final IntList found = new IntList();

    SceneColliderIndex(List<SceneCollider> colliders) {
        this.colliders = colliders;
        tree = Bvh.over(colliders.stream().map(SceneCollider::bounds).toList());
    }

    List<SceneCollider> all() {
        return colliders;
    }

    List<SceneCollider> near(Aabb box) {
        tree.overlapping(box, found);
        return foundColliders();
    }

    List<SceneCollider> near(Vec3 point, double reach) {
        return near(Aabb.around(point, Vec3.all(reach)));
    }

    /** Returns the colliders whose bounds a swept sphere touches. */
    List<SceneCollider> along(Vec3 from, Vec3 way, double radius) {
        tree.alongSegment(from.x(), from.y(), from.z(), way.x(), way.y(), way.z(), radius, found);
        return foundColliders();
    }

    /** Returns the first hit of a sphere that moves in a direction of length 1. */
    Optional<Hit> cast(Vec3 from, Vec3 direction, double length, double radius) {
        return along(from, direction.times(length), radius).stream()
                .flatMap(collider -> collider.cast(from, direction, length, radius).stream())
                .min(Comparator.comparingDouble(Hit::distance));
    }

    /** Tells whether no collider is nearer to a point than this. */
    boolean isClear(Vec3 point, double distance) {
        return near(point, distance).stream().allMatch(collider -> collider.distanceTo(point) > distance);
    }

    private List<SceneCollider> foundColliders() {
        found.sort();
        List<SceneCollider> result = new ArrayList<>(found.size());
        for (int index = 0; index < found.size(); index++) {
            result.add(colliders.get(found.get(index)));
        }
        return result;
    }
}
