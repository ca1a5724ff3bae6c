package dev.carom.debug.internal.frame;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Description;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A component as plain values beside its description, which needs no class. */
public record ComponentValues(Description description, List<Object> values) {
    public static ComponentValues of(Record component) {
        ComponentType<Record> type = ComponentType.typeOf(component);
        return new ComponentValues(type.description(), type.values(component));
    }

    /** Finds the component with a class's name. */
    public static <T extends Record> Optional<T> find(List<ComponentValues> components, Class<T> type) {
        return components.stream()
                .filter(component -> component.name().equals(type.getSimpleName()))
                .findFirst()
                .map(component -> component.as(ComponentType.of(type)));
    }

    public String name() {
        return description.name();
    }

    public Object value(String field) {
        return values.get(description.indexOf(field));
    }

    /** Makes the record. Fields are matched by name, so the values may be older or newer than the class. */
    public <T extends Record> T as(ComponentType<T> type) {
        if (description.equals(type.description())) {
            return type.create(values);
        }
        return type.create(
                adapt(description.fields(), values, type.description().fields(), type.values(type.defaults())));
    }

    private static List<Object> adapt(
            List<FieldDescription> have, List<?> values, List<FieldDescription> want, List<?> defaults) {
        List<Object> result = new ArrayList<>(defaults);
        for (int to = 0; to < want.size(); to++) {
            for (int from = 0; from < have.size(); from++) {
                if (have.get(from).name().equals(want.get(to).name())) {
                    result.set(to, adapt(have.get(from), values.get(from), want.get(to), defaults.get(to)));
                }
            }
        }
        return result;
    }

    private static Object adapt(FieldDescription have, Object value, FieldDescription want, Object fallback) {
        if (have.kind() != want.kind()) {
            return fallback;
        }
        return switch (want.kind()) {
            case RECORD -> adapt(have.parts(), (List<?>) value, want.parts(), (List<?>) fallback);
            case LIST -> {
                FieldDescription item = want.parts().get(0);
                Object blank = zero(item);
                yield ((List<?>) value)
                        .stream()
                                .map(each -> adapt(have.parts().get(0), each, item, blank))
                                .toList();
            }
            case CHOICE -> want.choices().contains(value) ? value : fallback;
            default -> value;
        };
    }

    /** Returns the value of a field that is nearest to zero within its range. */
    public static Object zero(FieldDescription field) {
        double nearest = Math.max(field.min(), Math.min(field.max(), 0));
        return switch (field.kind()) {
            case BOOLEAN -> false;
            case INT, BITS -> (int) nearest;
            case LONG -> (long) nearest;
            case NUMBER -> nearest;
            case VECTOR -> Vec3.all(nearest);
            case ROTATION -> Quat.IDENTITY;
            case ENTITY -> Entity.NULL;
            case CHOICE -> field.choices().get(0);
            case TEXT -> "";
            case RECORD -> field.parts().stream().map(ComponentValues::zero).toList();
            case LIST -> List.of();
        };
    }
}
