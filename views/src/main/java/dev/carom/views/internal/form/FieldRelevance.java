package dev.carom.views.internal.form;

import dev.carom.ecs.FieldDescription;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CharacterController;
import dev.carom.physics.PhysicsDynamicTag;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Which fields of the engine's components have an effect on a kind of collider, and which need a note in place. */
final class FieldRelevance {
    private static final Map<String, String> NOTES = Map.of(
            "PhysicsBody.hardness",
            "Of two overlapping bodies, the softer is pushed out further.",
            "CollisionSurface.hardness",
            "Below 1, bodies sink in and come out slowly.",
            "PhysicsBody.main",
            "Colliders with the same main never hit each other, and a kinematic one rides on it.",
            "PhysicsMass.inertia",
            "An axis left empty takes the value that the shapes give.");

    private FieldRelevance() {}

    static Optional<String> note(ComponentModel model, FieldDescription field) {
        return Optional.ofNullable(NOTES.get(model.description().name() + "." + field.name()));
    }

    /** Returns whether a field has an effect on any of the model's owners. */
    static boolean applies(ComponentModel model, FieldDescription field) {
        if (JointFields.isJoint(model)) {
            return JointFields.typesOf(model).stream().anyMatch(type -> JointFields.uses(type, field.name()));
        }
        return switch (model.description().name() + "." + field.name()) {
            case "PhysicsBody.mass" ->
                model.bodyTypes().anyMatch(BodyType.DYNAMIC::equals)
                        || model.isEach(entry -> entry.has(CharacterController.class));
            case "PhysicsBody.rotates", "PhysicsBody.hardness" ->
                model.bodyTypes().anyMatch(BodyType.DYNAMIC::equals);
            case "PhysicsBody.trigger" ->
                model.bodyTypes().anyMatch(type -> type != BodyType.DYNAMIC)
                        || model.field("trigger").each().anyMatch(Boolean.TRUE::equals);
            case "PhysicsBody.surfaceVelocity" ->
                model.bodyTypes().anyMatch(type -> type != BodyType.DYNAMIC)
                        || model.field("surfaceVelocity").each().anyMatch(velocity -> !velocity.equals(Vec3.ZERO));
            case "Spawner.radius", "Spawner.radiusSpread" ->
                !model.isEach(entry ->
                        entry.has(PhysicsDynamicTag.class) && entry.shape().isPresent());
            case "CollisionSurface.radius" -> hasShape(model, "sphere");
            case "CollisionSurface.halfExtents" -> hasShape(model, "box");
            case "PhysicsHull.points" -> !Wedge.isEach(model.field("points"));
            default -> true;
        };
    }

    private static boolean hasShape(ComponentModel model, String ending) {
        return model.field("shape")
                .each()
                .anyMatch(shape -> shape.toString().toLowerCase(Locale.ROOT).endsWith(ending));
    }
}
