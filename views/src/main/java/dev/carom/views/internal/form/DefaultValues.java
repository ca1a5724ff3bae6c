package dev.carom.views.internal.form;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Optional;

/** Values with which a new item of a list starts. */
final class DefaultValues {
    private DefaultValues() {}

    /** Returns the first item for an empty list in a component. An item that is a record starts from its defaults. */
    static Object item(Optional<ComponentType<?>> owner, FieldDescription item) {
        return owner.stream()
                .flatMap(type -> Arrays.stream(type.recordClass().getRecordComponents()))
                .filter(field -> field.getName().equals(item.name()) && item.kind() == FieldKind.RECORD)
                .map(RecordComponent::getGenericType)
                .filter(ParameterizedType.class::isInstance)
                .map(list -> ((ParameterizedType) list).getActualTypeArguments()[0])
                .filter(element -> element instanceof Class<?> plain && plain.isRecord())
                .map(element -> ComponentType.of(((Class<?>) element).asSubclass(Record.class)))
                .<Object>map(type -> ComponentValues.of(type.defaults()).values())
                .findFirst()
                .orElseGet(() -> ComponentValues.zero(item));
    }
}
