package dev.carom.scene.internal;

import dev.carom.ecs.Entity;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.BodyType;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.List;
import java.util.Optional;

/** The {@link SceneRules} for dynamic bodies, their parts, joints and characters. */
final class BodyRules {
    private static final List<Class<? extends Record>> FOR_DYNAMIC_BODIES =
            List.of(PhysicsMass.class, PhysicsLocks.class, PhysicsForce.class);

    private BodyRules() {}

    /** Checks one entry by itself. */
    static Optional<SceneRules.Violation> contradiction(SceneEntry entry) {
        boolean isPart = entry.has(PhysicsPart.class);
        if (isPart || entry.has(PhysicsDynamicTag.class)) {
            String field = isPart ? "PhysicsPart" : "PhysicsDynamicTag";
            if (entry.has(PhysicsMesh.class)) {
                return violation(
                        field,
                        "cannot be on a mesh: a dynamic body is convex. Turn the mesh into hulls with `carom decompose`");
            }
            if (entry.has(CollisionSurface.class)
                    || (entry.shape().isEmpty() && (isPart || !entry.has(Spawner.class)))) {
                return violation(field, "needs a sphere, box, capsule, cylinder or hull");
            }
            if (isPart && !entry.bodyType().equals(Optional.of(BodyType.DYNAMIC))) {
                return violation(field, "cannot be static or kinematic: a part moves with its body");
            }
        }
        if (entry.has(PhysicsJoint.class) && entry.shape().isPresent()) {
            return violation("PhysicsJoint", "needs an entry of its own, without a shape");
        }
        if (entry.has(CharacterController.class)
                && !(entry.has(PhysicsCapsule.class) && entry.has(PhysicsKinematicTag.class))) {
            return violation("CharacterController", "needs a PhysicsCapsule and a PhysicsKinematicTag");
        }
        if (entry.has(CharacterController.class) && entry.has(KinematicPath.class)) {
            return violation("CharacterController", "cannot be beside KinematicPath: an entry moves in one way");
        }
        return Optional.empty();
    }

    /** Checks what a part or a joint names. */
    static Optional<SceneRules.Violation> referenceProblem(Scene scene, SceneEntry entry) {
        if (entry.has(PhysicsPart.class)) {
            Optional<SceneEntry> body =
                    scene.find(SceneEntry.idOf(entry.get(PhysicsPart.class).body()));
            if (body.filter(BodyRules::isDynamicBody).isEmpty()) {
                return violation(
                        "PhysicsPart.body",
                        "must name a dynamic body that is no part itself"
                                + body.map(other -> ", and \"" + other.name() + "\" is none")
                                        .orElse(""));
            }
        }
        return entry.find(PhysicsJoint.class).flatMap(joint -> jointProblem(scene, entry, joint));
    }

    private static Optional<SceneRules.Violation> jointProblem(Scene scene, SceneEntry entry, PhysicsJoint joint) {
        if (joint.a().isNull()) {
            return violation("PhysicsJoint.a", "must name a body");
        }
        if (joint.a().equals(entry.reference())
                || (!joint.b().isNull() && joint.b().equals(entry.reference()))) {
            return violation("PhysicsJoint", "names its own entry, which is no body");
        }
        return bodyOf(scene, joint.a()).equals(bodyOf(scene, joint.b()))
                ? violation("PhysicsJoint.b", "is the same body as a: a joint needs two, or one and the world")
                : Optional.empty();
    }

    private static Entity bodyOf(Scene scene, Entity reference) {
        return scene.find(SceneEntry.idOf(reference))
                .flatMap(entry -> entry.find(PhysicsPart.class))
                .map(PhysicsPart::body)
                .orElse(reference);
    }

    /** Checks that an edit leaves an entry's parts a body. */
    static Optional<SceneRules.Violation> orphanProblem(Scene scene, SceneEntry entry) {
        if (isDynamicBody(entry)
                || scene.find(entry.id()).filter(BodyRules::isDynamicBody).isEmpty()) {
            return Optional.empty();
        }
        return scene.entries().stream()
                .filter(other -> other.get(PhysicsPart.class).body().equals(entry.reference()))
                .findFirst()
                .map(part -> new SceneRules.Violation(
                        "The body", "must stay dynamic while \"" + part.name() + "\" is a part of it"));
    }

    /** Names the components of an entry that do nothing where they are. */
    static List<SceneRules.Violation> idleComponents(SceneEntry entry) {
        if (entry.has(GravityZone.class) && !entry.get(PhysicsBody.class).trigger()) {
            return List.of(new SceneRules.Violation("GravityZone", "does nothing without PhysicsBody.trigger"));
        }
        return FOR_DYNAMIC_BODIES.stream()
                .filter(type -> entry.has(type) && !entry.has(Spawner.class) && !isDynamicBody(entry))
                .map(type ->
                        new SceneRules.Violation(type.getSimpleName(), "acts only on a dynamic body that is no part"))
                .toList();
    }

    private static boolean isDynamicBody(SceneEntry entry) {
        return entry.bodyType().equals(Optional.of(BodyType.DYNAMIC)) && !entry.has(PhysicsPart.class);
    }

    private static Optional<SceneRules.Violation> violation(String field, String reason) {
        return Optional.of(new SceneRules.Violation(field, reason));
    }
}
