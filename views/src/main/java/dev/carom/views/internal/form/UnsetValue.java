package dev.carom.views.internal.form;

import dev.carom.ecs.FieldDescription;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsLimits;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The number that stands for no value in an optional field, and the word that is shown in its place. */
record UnsetValue(double number, String word) {
    static Optional<UnsetValue> of(ComponentModel model, FieldDescription field) {
        return switch (model.description().name() + "." + field.name()) {
            case "PhysicsJoint.min" -> Optional.of(new UnsetValue(-PhysicsLimits.UNSET, limitWord(model)));
            case "PhysicsJoint.max" -> Optional.of(new UnsetValue(PhysicsLimits.UNSET, limitWord(model)));
            case "PhysicsJoint.swing" -> Optional.of(new UnsetValue(180, "none"));
            case "PhysicsJoint.breakForce" -> Optional.of(new UnsetValue(0, "none"));
            case "PhysicsMass.centerOfMass" -> Optional.of(new UnsetValue(PhysicsLimits.UNSET, "auto"));
            case "PhysicsMass.inertia" -> Optional.of(new UnsetValue(0, "auto"));
            default -> Optional.empty();
        };
    }

    /** A distance joint with no spring or motor keeps its first length where a limit is unset. */
    private static String limitWord(ComponentModel model) {
        boolean isRod = JointFields.typesOf(model).equals(Set.of(JointType.DISTANCE))
                && Stream.of("springHertz", "motorMax")
                        .allMatch(field -> model.field(field).common().equals(Optional.of(0.0)));
        return isRod ? "automatic" : "none";
    }

    boolean matches(Object value) {
        return ((Number) value).doubleValue() == number;
    }

    /** Tells whether typed text clears the field. */
    static boolean clears(String text) {
        return Set.of("", "none", "auto", "automatic").contains(text.strip().toLowerCase(Locale.ROOT));
    }
}
