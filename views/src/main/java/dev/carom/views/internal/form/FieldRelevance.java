package dev.carom.views.internal.form;

import dev.carom.ecs.FieldDescription;
import dev.carom.physics.BodyType;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Which fields of the engine's components have an effect on a kind of collider, and which need a note in place. */
final class FieldRelevance {
    private static final Map<String, String> NOTES = Map.of(
            "PhysicsBody.hardness", "Of two overlapping bodies, the softer is pushed out further.",
            "CollisionSurface.hardness", "Below 1, bodies sink in and come out slowly.",
            "PhysicsBody.main", "The entity that this is a part of. Its parts never hit each other.");

    private FieldRelevance() {}

    static Optional<String> note(ComponentModel model, FieldDescription field) {
        return Optional.ofNullable(NOTES.get(model.description().name() + "." + field.name()));
    }

    /** Returns whether a field has an effect on any of the model's owners. */
    static boolean applies(ComponentModel model, FieldDescription field) {
        return switch (model.description().name() + "." + field.name()) {
            case "PhysicsBody.mass", "PhysicsBody.rotates", "PhysicsBody.hardness" ->
                model.bodyTypes().anyMatch(BodyType.DYNAMIC::equals);
            case "PhysicsBody.trigger" ->
                model.bodyTypes().anyMatch(type -> type != BodyType.DYNAMIC)
                        || model.field("trigger").each().anyMatch(Boolean.TRUE::equals);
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
