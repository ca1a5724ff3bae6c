package dev.carom.scene.internal.levels.common;

import dev.carom.ecs.ComponentType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a body has beside its shapes, with every vector in the world's axes.
 *
 * @param mass of all its shapes together
 * @param components those that go to its entry as they are, such as damping, locks or a gravity zone. On a body that is
 *     not dynamic, a {@link PhysicsVelocity} is the speed of its surface: a conveyor.
 */
public record BodyMotion(double mass, boolean rotates, MassOverride override, List<Record> components) {
    public static final BodyMotion DEFAULT = new BodyMotion(1, true, MassOverride.NONE, List.of());

    public BodyMotion {
        components = List.copyOf(components);
    }

    public <T extends Record> Optional<T> find(Class<T> type) {
        return components.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    /** Returns a component, or its defaults. */
    public <T extends Record> T get(Class<T> type) {
        return find(type).orElseGet(ComponentType.of(type)::defaults);
    }

    /** Adds a component in place of any other of its type. */
    public BodyMotion with(Record component) {
        Stream<Record> others =
                components.stream().filter(other -> !component.getClass().isInstance(other));
        return new BodyMotion(
                mass,
                rotates,
                override,
                Stream.concat(others, Stream.of(component)).toList());
    }
}
