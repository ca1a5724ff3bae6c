package dev.carom.ecs;

import dev.carom.ecs.internal.RecordLayout;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A record seen as a component: its description, its defaults, and the way between it and plain values.
 *
 * <p>Fields may be {@code boolean}, {@code int}, {@code long}, {@code float}, {@code double}, {@link Vec3},
 * {@link Quat}, {@link Entity}, {@code String}, enums, records of these, and immutable lists of any of them. The
 * defaults are the record's static field {@code DEFAULT}, or else zeros.
 */
public final class ComponentType<T extends Record> {
    private static final ClassValue<ComponentType<?>> TYPES = new ClassValue<>() {
        @Override
        protected ComponentType<?> computeValue(Class<?> type) {
            return new ComponentType<>(type.asSubclass(Record.class));
        }
    };

    private final Class<T> recordClass;
    private final RecordLayout layout;
    private final Description description;

    private ComponentType(Class<T> recordClass) {
        this.recordClass = recordClass;
        layout = RecordLayout.of(recordClass);
        Component about = recordClass.getAnnotation(Component.class);
        description = new Description(
                recordClass.getSimpleName(),
                about == null ? "" : about.help(),
                about == null ? Role.AUTHORED : about.role(),
                layout.descriptions());
    }

    /**
     * Returns the type of a record class.
     *
     * @throws IllegalArgumentException if one of its fields cannot be stored
     */
    @SuppressWarnings("unchecked") // TYPES maps each class to the type made from it.
    public static <T extends Record> ComponentType<T> of(Class<T> recordClass) {
        return (ComponentType<T>) TYPES.get(recordClass);
    }

    /** Returns the type of a component. */
    @SuppressWarnings("unchecked") // Records are final.
    public static <T extends Record> ComponentType<T> typeOf(T component) {
        return of((Class<T>) component.getClass());
    }

    public Class<T> recordClass() {
        return recordClass;
    }

    public String name() {
        return description.name();
    }

    public Description description() {
        return description;
    }

    public T defaults() {
        return recordClass.cast(layout.defaults());
    }

    /** Returns each field's plain value, as {@link FieldKind} lists them. Long lists are not copied. */
    public List<Object> values(T component) {
        return layout.toPlain(component);
    }

    /** Makes a component from each field's plain value. */
    public T create(List<?> values) {
        return recordClass.cast(layout.fromPlain(values));
    }

    /** Returns a copy of a component with one field set to a plain value. */
    public T with(T component, String field, Object value) {
        List<Object> values = new ArrayList<>(values(component));
        values.set(description.indexOf(field), value);
        return create(values);
    }

    /** Returns the first reason to refuse a component in a file or a form. A world itself accepts any value. */
    public Optional<FieldProblem> problem(T component) {
        List<Object> values = values(component);
        for (int index = 0; index < values.size(); index++) {
            FieldDescription field = description.fields().get(index);
            Optional<String> reason = field.problem(values.get(index));
            if (reason.isPresent()) {
                return Optional.of(new FieldProblem(field.name(), reason.get()));
            }
        }
        return component instanceof Validated validated ? validated.problem() : Optional.empty();
    }

    @Override
    public String toString() {
        return name();
    }
}
