package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.WatchedEntity;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.JointState;
import java.util.ArrayList;
import java.util.List;

/**
 * A number in one of a body's components.
 *
 * @param axis 0 to 2 or {@link #LENGTH} for a vector, 0 to 3 for a rotation, and otherwise 0
 */
public record BodyNumber(ColliderId id, String component, String field, int axis, String label, String unit)
        implements TickNumber {
    private static final int LENGTH = -1;

    /** Lists every number that something has. */
    public static List<BodyNumber> allOf(WatchedEntity watched) {
        List<BodyNumber> numbers = new ArrayList<>();
        for (ComponentValues component : watched.components()) {
            for (FieldDescription field : component.description().fields()) {
                for (int axis : axes(field.kind())) {
                    String part =
                            axis == LENGTH ? " length" : axes(field.kind()).size() > 1 ? "." + "xyzw".charAt(axis) : "";
                    String label = component.name() + "." + field.name() + part;
                    numbers.add(
                            new BodyNumber(watched.id(), component.name(), field.name(), axis, label, field.unit()));
                }
            }
        }
        return numbers;
    }

    private static List<Integer> axes(FieldKind kind) {
        return switch (kind) {
            case BOOLEAN, INT, LONG, NUMBER -> List.of(0);
            case VECTOR -> List.of(0, 1, 2, LENGTH);
            case ROTATION -> List.of(0, 1, 2, 3);
            default -> List.of();
        };
    }

    /** Returns the number, or NaN while the body is not alive or lacks the component, or once the joint has broken. */
    @Override
    public double read(TickView view) {
        if (component.equals(JointState.class.getSimpleName())
                && view.find(id, JointState.class)
                        .filter(state -> state.isBroken() && state.brokenAt() < view.tick())
                        .isPresent()) {
            return Double.NaN;
        }
        return view.components(id).stream()
                .filter(each -> each.name().equals(component))
                .mapToDouble(each -> number(each.value(field)))
                .findFirst()
                .orElse(Double.NaN);
    }

    private double number(Object value) {
        if (value instanceof Vec3 vector) {
            return axis == LENGTH ? vector.length() : vector.get(axis);
        } else if (value instanceof Quat turn) {
            return axis == 3 ? turn.w() : new Vec3(turn.x(), turn.y(), turn.z()).get(axis);
        } else if (value instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        return value instanceof Number number ? number.doubleValue() : Double.NaN;
    }
}
