package dev.carom.ecs.internal;

import dev.carom.ecs.Field;
import dev.carom.ecs.FieldDescription;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes a record apart into its fields and puts it together again. */
public final class RecordLayout {
    private static final ClassValue<RecordLayout> LAYOUTS = new ClassValue<>() {
        @Override
        protected RecordLayout computeValue(Class<?> type) {
            return new RecordLayout(type, List.of());
        }
    };

    private final Class<?> type;
    private final List<Method> accessors = new ArrayList<>();
    private final List<FieldLayout> fields = new ArrayList<>();
    private final Constructor<?> constructor;
    private volatile @Nullable Object defaults;

    RecordLayout(Class<?> type, List<Class<?>> enclosing) {
        if (enclosing.contains(type)) {
            throw new IllegalArgumentException(type.getSimpleName() + " cannot be a component: it contains itself");
        }
        this.type = type;
        List<Class<?>> path = new ArrayList<>(enclosing);
        path.add(type);
        RecordComponent[] parts = type.getRecordComponents();
        for (RecordComponent part : parts) {
            part.getAccessor().setAccessible(true);
            accessors.add(part.getAccessor());
            fields.add(new FieldLayout(part.getName(), part.getGenericType(), part.getAnnotation(Field.class), path));
        }
        try {
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("A record without its canonical constructor: " + type, e);
        }
    }

    public static RecordLayout of(Class<? extends Record> type) {
        return LAYOUTS.get(type);
    }

    List<FieldLayout> fields() {
        return fields;
    }

    public List<FieldDescription> descriptions() {
        return fields.stream().map(FieldLayout::description).toList();
    }

    /** Returns the record's {@code DEFAULT}, or else one of zeros. Every read of an unset singleton comes here. */
    public Object defaults() {
        Object known = defaults;
        if (known == null) {
            known = findDefaults();
            defaults = known;
        }
        return known;
    }

    private Object findDefaults() {
        for (java.lang.reflect.Field field : type.getDeclaredFields()) {
            if (field.getName().equals("DEFAULT") && field.getType() == type) {
                try {
                    field.setAccessible(true);
                    return field.get(null);
                } catch (IllegalAccessException e) {
                    throw new LinkageError("Cannot read " + field, e);
                }
            }
        }
        return construct(fields.stream().map(FieldLayout::zero).toArray());
    }

    public List<Object> toPlain(Object record) {
        Object[] values = new Object[fields.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = fields.get(index).toPlain(read(record, index));
        }
        return List.of(values);
    }

    public Object fromPlain(List<?> values) {
        if (values.size() != fields.size()) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " has " + fields.size() + " fields, but got " + values.size() + " values");
        }
        Object[] arguments = new Object[values.size()];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = fields.get(index).fromPlain(values.get(index));
        }
        return construct(arguments);
    }

    Object read(Object record, int field) {
        Method accessor = accessors.get(field);
        try {
            Object value = accessor.invoke(record);
            if (value == null) {
                throw new IllegalArgumentException(type.getSimpleName() + "." + accessor.getName() + " is null");
            }
            return value;
        } catch (ReflectiveOperationException e) {
            throw refusal(e);
        }
    }

    Object construct(Object[] arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw refusal(e);
        }
    }

    private IllegalArgumentException refusal(ReflectiveOperationException failure) {
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        return new IllegalArgumentException(type.getSimpleName() + ": " + cause.getMessage(), cause);
    }
}
