package dev.carom.scene.internal.check;

import dev.carom.ecs.Entity;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A scene's joints, by the bodies that they join. A body goes by the id of its entry, and the world by 0. */
final class SceneJoints {
    /** A joint, and the bodies of the two entries that it names. */
    record Link(SceneEntry entry, PhysicsJoint joint, int a, int b) {}

    private final List<Link> all = new ArrayList<>();
    private final Map<Integer, List<Link>> byBody = new HashMap<>();

    SceneJoints(Scene scene) {
        for (SceneEntry entry : scene.entries()) {
            entry.find(PhysicsJoint.class).ifPresent(joint -> {
                Link link = new Link(entry, joint, bodyOf(scene, joint.a()), bodyOf(scene, joint.b()));
                all.add(link);
                Stream.of(link.a, link.b)
                        .forEach(body -> byBody.computeIfAbsent(body, unused -> new ArrayList<>())
                                .add(link));
            });
        }
    }

    private static int bodyOf(Scene scene, Entity reference) {
        return scene.find(SceneEntry.idOf(reference))
                .map(SceneCollider::bodyIdOf)
                .orElse(0);
    }

    List<Link> all() {
        return all;
    }

    List<Link> on(int body) {
        return byBody.getOrDefault(body, List.of());
    }

    List<Link> between(SceneCollider first, SceneCollider second) {
        return on(first.bodyId()).stream()
                .filter(link -> link.a == second.bodyId() || link.b == second.bodyId())
                .toList();
    }
}
