package dev.carom.scene.internal.check;

import dev.carom.math.Aabb;
import dev.carom.physics.BodyType;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.SpatialMap;
import dev.carom.scene.Problem;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.SceneRules;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Runs every check, the most serious first. */
public final class Checks {
    private static final String OUTSIDE_MAP = "outside-map";
    private static final String NO_EFFECT = "no-effect";

    private Checks() {}

    public static List<Problem> run(Scene scene, BooleanSupplier cancelled) {
        Findings findings = new Findings(cancelled);
        scene.unreadParts().forEach(findings::add);
        List<SceneCollider> colliders = SceneCollider.allOf(scene, cancelled);
        SceneColliderIndex obstacles = new SceneColliderIndex(
                colliders.stream().filter(SceneCollider::isObstacle).toList());
        SceneJoints joints = new SceneJoints(scene);
        new FilterChecks(scene, colliders, obstacles, joints, findings).run();
        new OverlapCheck(scene, colliders, obstacles, joints, findings).run();
        new JointCheck(scene, colliders, joints, findings).run();
        checkMap(scene.singleton(SpatialMap.class), colliders, findings);
        new DuplicateCheck(colliders, findings).run();
        new SeamCheck(obstacles, findings).run();
        scene.entries().forEach(entry -> checkEffects(entry, findings));
        return findings.all();
    }

    private static void checkMap(SpatialMap map, List<SceneCollider> colliders, Findings findings) {
        if (!map.bounded()) {
            return;
        }
        Aabb bounds = map.bounds();
        findings.search(OUTSIDE_MAP, colliders, collider -> {
            boolean isInside = collider.isDynamic()
                    ? bounds.contains(collider.pose().position())
                    : bounds.overlaps(collider.bounds());
            boolean mayTravel =
                    collider.type() == BodyType.KINEMATIC && collider.entry().has(KinematicPath.class);
            if (!isInside && !mayTravel && collider.type() != BodyType.SURFACE) {
                String message = collider.quoted() + " starts outside the bounded map, from " + bounds.min() + " to "
                        + bounds.max() + ", where nothing pairs. Move it, or enlarge SpatialMap.";
                findings.add(OUTSIDE_MAP, collider.pose().position(), message, collider.entry());
            }
        });
    }

    private static void checkEffects(SceneEntry entry, Findings findings) {
        for (SceneRules.Violation reason : SceneRules.idleComponents(entry)) {
            findings.add(NO_EFFECT, entry.pose().position(), "On \"" + entry.name() + "\", " + reason + ".", entry);
        }
    }
}
