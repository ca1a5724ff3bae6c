package dev.carom.views.internal.form;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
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
                .orElseGet(() -> least(item));
    }

    private static Object least(FieldDescription field) {
        double nearestZero = Math.max(field.min(), Math.min(field.max(), 0));
        return switch (field.kind()) {
            case INT, BITS -> (Object) (int) nearestZero;
            case LONG -> (Object) (long) nearestZero;
            case NUMBER -> (Object) nearestZero;
            case VECTOR -> Vec3.all(nearestZero);
            case RECORD -> field.parts().stream().map(DefaultValues::least).toList();
            case BOOLEAN -> false;
            case ROTATION -> Quat.IDENTITY;
            case ENTITY -> Entity.NULL;
            case CHOICE -> field.choices().get(0);
            case TEXT -> "";
            case LIST -> List.of();
        };
    }
}
