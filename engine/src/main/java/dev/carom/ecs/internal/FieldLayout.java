package dev.carom.ecs.internal;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.Role;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** One field's description, and the way between its Java value and its plain value. */
final class FieldLayout {
    private static final Map<Class<?>, FieldKind> SIMPLE_KINDS = Map.ofEntries(
            Map.entry(boolean.class, FieldKind.BOOLEAN),
            Map.entry(Boolean.class, FieldKind.BOOLEAN),
            Map.entry(int.class, FieldKind.INT),
            Map.entry(Integer.class, FieldKind.INT),
            Map.entry(long.class, FieldKind.LONG),
            Map.entry(Long.class, FieldKind.LONG),
            Map.entry(float.class, FieldKind.NUMBER),
            Map.entry(Float.class, FieldKind.NUMBER),
            Map.entry(double.class, FieldKind.NUMBER),
            Map.entry(Double.class, FieldKind.NUMBER),
            Map.entry(Vec3.class, FieldKind.VECTOR),
            Map.entry(Quat.class, FieldKind.ROTATION),
            Map.entry(Entity.class, FieldKind.ENTITY),
            Map.entry(String.class, FieldKind.TEXT));

    private final FieldDescription description;
    private final boolean isFloat;
    private final List<Object> constants;
    private final @Nullable RecordLayout record;
    private final @Nullable FieldLayout element;

    FieldLayout(String name, Type type, @Nullable Field about, List<Class<?>> enclosing) {
        FieldKind kind = kindOf(name, type, enclosing);
        isFloat = type == float.class || type == Float.class;
        constants = kind == FieldKind.CHOICE ? List.<Object>of(((Class<?>) type).getEnumConstants()) : List.of();
        record = kind == FieldKind.RECORD ? new RecordLayout((Class<?>) type, enclosing) : null;
        element = kind == FieldKind.LIST
                ? new FieldLayout(name, ((ParameterizedType) type).getActualTypeArguments()[0], about, enclosing)
                : null;
        List<FieldDescription> parts = record != null ? record.descriptions() : List.of();
        description = new FieldDescription(
                name,
                kind == FieldKind.INT && about != null && about.bits() ? FieldKind.BITS : kind,
                about == null ? "" : about.unit(),
                about == null ? Double.NEGATIVE_INFINITY : about.min(),
                about == null ? Double.POSITIVE_INFINITY : about.max(),
                about == null ? Role.AUTHORED : about.role(),
                about == null ? "" : about.help(),
                constants.stream()
                        .map(constant -> camelCase(((Enum<?>) constant).name()))
                        .toList(),
                element != null ? List.of(element.description) : parts);
    }

    private static FieldKind kindOf(String name, Type type, List<Class<?>> enclosing) {
        if (type instanceof ParameterizedType generic && generic.getRawType() == List.class) {
            return FieldKind.LIST;
        }
        if (type instanceof Class<?> plain) {
            FieldKind simple = SIMPLE_KINDS.get(plain);
            if (simple != null) {
                return simple;
            }
            if (plain.isEnum() || plain.isRecord()) {
                return plain.isEnum() ? FieldKind.CHOICE : FieldKind.RECORD;
            }
        }
        throw new IllegalArgumentException(enclosing.get(enclosing.size() - 1).getSimpleName() + "." + name + " is a "
                + type.getTypeName() + ". A component may hold boolean, int, long, float, double, Vec3, Quat, Entity,"
                + " String, enums, records and Lists");
    }

    private static String camelCase(String constant) {
        StringBuilder text = new StringBuilder();
        boolean startsWord = false;
        for (int at = 0; at < constant.length(); at++) {
            char letter = constant.charAt(at);
            if (letter != '_') {
                text.append(startsWord ? Character.toUpperCase(letter) : Character.toLowerCase(letter));
            }
            startsWord = letter == '_';
        }
        return text.toString();
    }

    FieldDescription description() {
        return description;
    }

    FieldKind kind() {
        return description.kind();
    }

    Object constant(int ordinal) {
        return constants.get(ordinal);
    }

    int ordinal(Object constant) {
        return constants.indexOf(constant);
    }

    Object zero() {
        return switch (kind()) {
            case BOOLEAN -> false;
            case INT, BITS -> 0;
            case LONG -> 0L;
            case NUMBER -> fromPlain(0.0);
            case VECTOR -> Vec3.ZERO;
            case ROTATION -> Quat.IDENTITY;
            case ENTITY -> Entity.NULL;
            case CHOICE -> constants.get(0);
            case TEXT -> "";
            case RECORD -> Objects.requireNonNull(record).defaults();
            case LIST -> List.of();
        };
    }

    Object toPlain(Object value) {
        return switch (kind()) {
            case NUMBER -> ((Number) value).doubleValue();
            case CHOICE -> description.choices().get(ordinal(value));
            case RECORD -> Objects.requireNonNull(record).toPlain(value);
            case LIST -> new PlainList(Objects.requireNonNull(element), (List<?>) value);
            default -> value;
        };
    }

    Object fromPlain(Object value) {
        return switch (kind()) {
            case NUMBER -> isFloat ? (Object) ((Number) value).floatValue() : (Object) ((Number) value).doubleValue();
            case CHOICE -> choice(value);
            case RECORD -> Objects.requireNonNull(record).fromPlain((List<?>) value);
            case LIST -> list((List<?>) value);
            default -> value;
        };
    }

    private Object choice(Object value) {
        int ordinal = description.choices().indexOf(value);
        if (ordinal < 0) {
            throw new IllegalArgumentException(
                    description.name() + " " + description.problem(value).orElseThrow());
        }
        return constants.get(ordinal);
    }

    /** Hands back the very list that a view was made from, so that an edit of another field keeps a mesh shared. */
    private List<?> list(List<?> values) {
        FieldLayout item = Objects.requireNonNull(element);
        if (values instanceof PlainList view && view.element.description.equals(item.description)) {
            return view.source;
        }
        return List.of(values.stream().map(item::fromPlain).toArray());
    }

    private static final class PlainList extends AbstractList<Object> implements RandomAccess {
        private final FieldLayout element;
        private final List<?> source;

        PlainList(FieldLayout element, List<?> source) {
            this.element = element;
            this.source = source;
        }

        @Override
        public Object get(int index) {
            return element.toPlain(source.get(index));
        }

        @Override
        public int size() {
            return source.size();
        }
    }
}
