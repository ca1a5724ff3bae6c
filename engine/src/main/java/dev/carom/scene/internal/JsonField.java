package dev.carom.scene.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Description;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.Role;
import dev.carom.geometry.Triangle;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * A field of a scene file: its description, and its default value.
 *
 * @param path such as {@code PhysicsBody.mass}, for messages
 * @param parts a record's fields, or a list's one element
 */
record JsonField(String path, FieldDescription field, Type javaType, Object fallback, List<JsonField> parts) {
    private static final ClassValue<JsonField> COMPONENTS = new ClassValue<>() {
        @Override
        protected JsonField computeValue(Class<?> type) {
            Description about = ComponentType.of(type.asSubclass(Record.class)).description();
            FieldDescription whole = new FieldDescription(
                    about.name(), FieldKind.RECORD, "", 0, 0, about.role(), about.help(), List.of(), about.fields());
            return of(about.name(), whole, type, defaultsOf(type));
        }
    };

    /** Returns the slot of a whole component. */
    static JsonField of(ComponentType<?> type) {
        return COMPONENTS.get(type.recordClass());
    }

    private static JsonField of(String path, FieldDescription field, Type type, Object fallback) {
        List<JsonField> parts = new ArrayList<>();
        if (field.kind() == FieldKind.LIST) {
            FieldDescription item = field.parts().get(0);
            Type itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
            parts.add(of(
                    path,
                    item,
                    itemType,
                    item.kind() == FieldKind.RECORD ? defaultsOf((Class<?>) itemType) : List.of()));
        } else if (field.kind() == FieldKind.RECORD) {
            RecordComponent[] members = ((Class<?>) type).getRecordComponents();
            for (int index = 0; index < members.length; index++) {
                FieldDescription part = field.parts().get(index);
                parts.add(of(
                        path + "." + part.name(),
                        part,
                        members[index].getGenericType(),
                        ((List<?>) fallback).get(index)));
            }
        }
        return new JsonField(path, field, type, fallback, List.copyOf(parts));
    }

    private static List<Object> defaultsOf(Class<?> type) {
        Record defaults = ComponentType.of(type.asSubclass(Record.class)).defaults();
        return ComponentType.typeOf(defaults).values(defaults);
    }

    String name() {
        return field.name();
    }

    FieldKind kind() {
        return field.kind();
    }

    boolean isAuthored() {
        return field.role() == Role.AUTHORED;
    }

    List<JsonField> authoredParts() {
        return parts.stream().filter(JsonField::isAuthored).toList();
    }

    /** Tells whether a record is written as a list of its fields. Only a triangle is, since it can never gain one. */
    boolean isTuple() {
        return javaType == Triangle.class;
    }

    boolean isFloat() {
        return javaType == float.class || javaType == Float.class;
    }
}
