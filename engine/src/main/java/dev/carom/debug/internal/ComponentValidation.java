package dev.carom.debug.internal;

import dev.carom.ecs.ComponentType;

/** Checks a component from the window or a script against the ranges of its fields. */
public final class ComponentValidation {
    private ComponentValidation() {}

    /**
     * Returns the component.
     *
     * @throws IllegalArgumentException naming the field that is out of range
     */
    public static <T extends Record> T requireValid(T component) {
        ComponentType<T> type = ComponentType.typeOf(component);
        type.problem(component).ifPresent(problem -> {
            throw new IllegalArgumentException(type.name() + "." + problem.field() + " " + problem.reason());
        });
        return component;
    }
}
