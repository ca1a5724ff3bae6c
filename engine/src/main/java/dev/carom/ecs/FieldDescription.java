package dev.carom.ecs;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * One field of a component.
 *
 * @param choices the values of a {@link FieldKind#CHOICE}
 * @param parts the fields of a {@link FieldKind#RECORD}, or the one element of a {@link FieldKind#LIST}
 */
public record FieldDescription(
        String name,
        FieldKind kind,
        String unit,
        double min,
        double max,
        Role role,
        String help,
        List<String> choices,
        List<FieldDescription> parts) {
    public FieldDescription {
        choices = List.copyOf(choices);
        parts = List.copyOf(parts);
    }

    /** Says what is wrong with a plain value, such as "must be at most 1, but is 2". */
    public Optional<String> problem(Object value) {
        return switch (kind) {
            case INT, LONG, NUMBER -> rangeProblem(((Number) value).doubleValue());
            case VECTOR -> vectorProblem((Vec3) value);
            case ROTATION -> rotationProblem((Quat) value);
            case CHOICE ->
                choices.contains(value)
                        ? Optional.empty()
                        : Optional.of("must be one of " + String.join(", ", choices) + ", but is " + value);
            case RECORD, LIST -> partProblem((List<?>) value);
            case BOOLEAN, BITS, ENTITY, TEXT -> Optional.empty();
        };
    }

    private Optional<String> rangeProblem(double value) {
        if (!Double.isFinite(value)) {
            return Optional.of("must be a finite number, but is " + value);
        }
        if (value < min) {
            return Optional.of("must be at least " + plain(min) + ", but is " + plain(value));
        }
        if (value > max) {
            return Optional.of("must be at most " + plain(max) + ", but is " + plain(value));
        }
        return Optional.empty();
    }

    private Optional<String> vectorProblem(Vec3 value) {
        for (int axis = 0; axis < 3; axis++) {
            Optional<String> problem = rangeProblem(value.get(axis));
            if (problem.isPresent()) {
                return Optional.of("xyz".charAt(axis) + " " + problem.get());
            }
        }
        return Optional.empty();
    }

    private static Optional<String> rotationProblem(Quat value) {
        double squared = value.x() * value.x() + value.y() * value.y() + value.z() * value.z() + value.w() * value.w();
        return Double.isFinite(squared) && squared > 1e-12
                ? Optional.empty()
                : Optional.of("must be a finite quaternion other than zero; no rotation is [0, 0, 0, 1]");
    }

    private Optional<String> partProblem(List<?> values) {
        boolean isList = kind == FieldKind.LIST;
        for (int index = 0; index < values.size(); index++) {
            FieldDescription part = parts.get(isList ? 0 : index);
            Optional<String> problem = part.problem(values.get(index));
            if (problem.isPresent()) {
                return Optional.of((isList ? "item " + (index + 1) : part.name) + " " + problem.get());
            }
        }
        return Optional.empty();
    }

    private static String plain(double number) {
        boolean isModest = number == 0 || (Math.abs(number) > 1e-10 && Math.abs(number) < 1e16);
        return isModest ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString() : Double.toString(number);
    }
}
