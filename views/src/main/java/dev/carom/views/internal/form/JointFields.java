package dev.carom.views.internal.form;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldDescription;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of a {@link PhysicsJoint}'s fields each type uses, and in what unit. */
final class JointFields {
    private JointFields() {}

    static Set<JointType> typesOf(ComponentModel model) {
        return model.field("type")
                .each()
                .map(type -> JointType.valueOf(type.toString().toUpperCase(Locale.ROOT)))
                .collect(Collectors.toSet());
    }

    static boolean isJoint(ComponentModel model) {
        return model.description().equals(ComponentType.of(PhysicsJoint.class).description());
    }

    static boolean uses(JointType type, String field) {
        return switch (field) {
            case "axis" -> type == JointType.BALL || type == JointType.HINGE || type == JointType.SLIDER;
            case "min", "max", "motorSpeed" -> type != JointType.FIXED && type != JointType.TARGET;
            case "swing" -> type == JointType.BALL;
            case "anchorB" -> type == JointType.DISTANCE || type == JointType.TARGET;
            case "motorMax", "springHertz", "springDamping" -> type != JointType.FIXED;
            case "collide" -> type != JointType.TARGET;
            default -> true;
        };
    }

    /** Returns a field with the unit that the joints' types give it. Turning and sliding joints together give it none. */
    static FieldDescription withUnit(ComponentModel model, FieldDescription field) {
        Set<String> units = typesOf(model).stream()
                .filter(type -> uses(type, field.name()))
                .map(type -> unitOf(type, field))
                .collect(Collectors.toSet());
        return units.size() != 1 || units.contains(field.unit())
                ? field
                : ShownField.describe(
                        field.name(), field.kind(), units.iterator().next(), field.min(), field.max(), field.help());
    }

    private static String unitOf(JointType type, FieldDescription field) {
        boolean turns = type == JointType.HINGE || type == JointType.BALL;
        return switch (field.name()) {
            case "min", "max" -> turns ? "°" : "m";
            case "motorSpeed" -> turns ? "°/s" : "m/s";
            case "motorMax" -> turns ? "N·m" : "N";
            default -> field.unit();
        };
    }
}
