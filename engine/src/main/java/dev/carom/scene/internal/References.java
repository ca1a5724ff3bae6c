package dev.carom.scene.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Finds and replaces the entities that a component names, at any depth. */
public final class References {
    private static final ClassValue<Boolean> POSSIBLE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return ComponentType.of(type.asSubclass(Record.class)).description().fields().stream()
                    .anyMatch(References::holdsEntities);
        }
    };

    private References() {}

    /** Returns the component with each entity but the null one replaced, or the same instance if none changes. */
    public static <T extends Record> T map(T component, UnaryOperator<Entity> change) {
        if (!POSSIBLE.get(component.getClass())) {
            return component;
        }
        ComponentType<T> type = ComponentType.typeOf(component);
        List<Object> values = type.values(component);
        List<?> mapped = mapAll(type.description().fields(), values, change);
        return mapped.equals(values) ? component : type.create(mapped);
    }

    /** Returns the entities that some components name. */
    public static List<Entity> in(List<Record> components) {
        List<Entity> found = new ArrayList<>(0);
        for (Record component : components) {
            map(component, entity -> {
                found.add(entity);
                return entity;
            });
        }
        return List.copyOf(found);
    }

    private static boolean holdsEntities(FieldDescription field) {
        return field.kind() == FieldKind.ENTITY
                || (!field.parts().isEmpty() && field.parts().stream().anyMatch(References::holdsEntities));
    }

    private static List<?> mapAll(List<FieldDescription> fields, List<?> values, UnaryOperator<Entity> change) {
        List<Object> mapped = new ArrayList<>(values.size());
        for (int index = 0; index < values.size(); index++) {
            mapped.add(mapValue(fields.get(Math.min(index, fields.size() - 1)), values.get(index), change));
        }
        return mapped;
    }

    private static Object mapValue(FieldDescription field, Object value, UnaryOperator<Entity> change) {
        if (value instanceof Entity entity) {
            return entity.isNull() ? entity : change.apply(entity);
        }
        return holdsEntities(field) ? mapAll(field.parts(), (List<?>) value, change) : value;
    }
}
