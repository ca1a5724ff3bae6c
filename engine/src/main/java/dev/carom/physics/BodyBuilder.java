package dev.carom.physics;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * What the three body builders share. A builder only gathers components, and can spawn any number of entities.
 *
 * @param <B> the builder's own type
 */
public abstract sealed class BodyBuilder<B extends BodyBuilder<B>>
        permits DynamicBodyBuilder, KinematicBodyBuilder, StaticBodyBuilder {
    private final Map<Class<?>, Record> components = new LinkedHashMap<>();

    BodyBuilder(Record... initial) {
        put(LocalTransform.DEFAULT);
        for (Record component : initial) {
            put(component);
        }
    }

    abstract B self();

    private void put(Record component) {
        components.put(component.getClass(), component);
    }

    <T extends Record> B change(Class<T> type, UnaryOperator<T> change) {
        return with(change.apply(
                type.cast(components.getOrDefault(type, ComponentType.of(type).defaults()))));
    }

    /** Adds any component, or replaces the one of its type. */
    public B with(Record component) {
        put(component);
        return self();
    }

    public B named(String name) {
        return with(new Name(name));
    }

    public B at(double x, double y, double z) {
        return at(new Vec3(x, y, z));
    }

    public B at(Vec3 position) {
        return change(LocalTransform.class, old -> old.withPosition(position));
    }

    public B rotation(Quat rotation) {
        return change(LocalTransform.class, old -> old.withRotation(rotation));
    }

    /** Moves the collider away from the entity's position, in its own axes. */
    public B offset(Vec3 offset) {
        return change(PhysicsBody.class, old -> old.withOffset(offset));
    }

    public B bounciness(double bounciness) {
        return change(PhysicsBody.class, old -> old.withBounciness(bounciness));
    }

    public B friction(double friction) {
        return change(PhysicsBody.class, old -> old.withFriction(friction));
    }

    public B rollingResistance(double rollingResistance) {
        return change(PhysicsBody.class, old -> old.withRollingResistance(rollingResistance));
    }

    /** Makes it a conveyor, whose surface moves at this velocity in its own axes. */
    public B surfaceVelocity(Vec3 velocity) {
        return change(PhysicsBody.class, old -> old.withSurfaceVelocity(velocity));
    }

    /** Names its main entity. Colliders with one main never collide, and a kinematic rides along with it. */
    public B main(Entity main) {
        return change(PhysicsBody.class, old -> old.withMain(main));
    }

    /** Puts it on these layers, given as bits. */
    public B layer(int bits) {
        return change(PhysicsLayer.class, old -> old.withLayer(bits));
    }

    /** Puts it on one layer, counted from 0 to 31 as Unity does. The window calls index 0 layer 1. */
    public B layerIndex(int index) {
        return layer(1 << Objects.checkIndex(index, Integer.SIZE));
    }

    public B mask(int bits) {
        return change(PhysicsLayer.class, old -> old.withMask(bits));
    }

    /** Sets the seconds between its checks for contacts. */
    public B interval(double seconds) {
        return with(PhysicsBodyUpdate.every(seconds));
    }

    /** Returns the components so far. */
    public List<Record> components() {
        return List.copyOf(components.values());
    }

    /**
     * Makes an entity.
     *
     * @throws IllegalArgumentException if a value is out of range
     */
    public Entity spawn(World world) {
        for (Record component : components.values()) {
            ComponentType<Record> type = ComponentType.typeOf(component);
            type.problem(component).ifPresent(problem -> {
                throw new IllegalArgumentException(type.name() + "." + problem);
            });
        }
        return world.spawn(components.values().toArray(Record[]::new));
    }
}
