package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.ComponentValidation;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import dev.carom.scene.SceneTypes;
import dev.carom.scene.internal.StaticComponents;
import java.util.List;
import java.util.Optional;

/** Carries out the edits that name something in the world. It refuses a bad one before it writes anything. */
final class WorldEditor {
    final MouseJoint mouse = new MouseJoint();

    /** Makes an edit, and returns its line for the log, or an empty text if it needs none. */
    String apply(Command.Edit edit, World world) {
        if (edit instanceof Command.SetField set) {
            Record component = component(world, set.id(), set.component());
            put(world, set.id(), changed(component, set.field(), set.value()));
            return name(world, set.id()) + ": " + set.component() + "." + set.field() + " set to "
                    + ValueText.value(set.value());
        } else if (edit instanceof Command.SetComponent set) {
            put(world, set.id(), ComponentValidation.requireValid(set.component()));
            return name(world, set.id()) + ": " + set.component().getClass().getSimpleName() + " set";
        } else if (edit instanceof Command.RemoveComponent remove) {
            world.remove(
                    entity(world, remove.id()),
                    component(world, remove.id(), remove.component()).getClass());
            return name(world, remove.id()) + ": " + remove.component() + " removed";
        } else if (edit instanceof Command.SetSingletonField set) {
            world.setSingleton(changed(singleton(world, set.singleton()), set.field(), set.value()));
            return set.singleton() + "." + set.field() + " set to " + ValueText.value(set.value());
        } else if (edit instanceof Command.Spawn spawn) {
            return spawn(world, spawn) + " added";
        } else if (edit instanceof Command.Destroy destroy) {
            return destroy(world, destroy.id()) + " removed";
        } else if (edit instanceof Command.Grab next) {
            return grab(world, next);
        }
        return edit instanceof Command.Release release ? release(world, release.velocity()) : "";
    }

    private static String spawn(World world, Command.Spawn spawn) {
        spawn.components().forEach(ComponentValidation::requireValid);
        Name name = new Name(spawn.name());
        while (world.named(name.toString()).isPresent()) {
            name = new Name(spawn.name(), Math.max(2, name.number() + 1));
        }
        world.set(world.spawn(spawn.components().toArray(Record[]::new)), name);
        return name.toString();
    }

    private static String destroy(World world, ColliderId id) {
        String name = name(world, id);
        if (id.isRegistryStatic()) {
            world.setSingleton(world.singleton(StaticRegistry.class).without(id.staticId()));
        } else {
            world.destroy(entity(world, id));
        }
        return name;
    }

    private String grab(World world, Command.Grab next) {
        Entity entity = entity(world, next.id());
        if (!MouseJoint.isDynamic(world, entity)) {
            throw new IllegalArgumentException(world.name(entity) + " is not dynamic, so it cannot be grabbed");
        }
        ComponentValidation.requireValid(LocalTransform.at(next.point()));
        ComponentValidation.requireValid(LocalTransform.at(next.grip()));
        return mouse.grab(world, entity, next.grip(), next.point()) ? world.name(entity) + " grabbed" : "";
    }

    private String release(World world, Vec3 velocity) {
        Entity held = mouse.release(world);
        if (!world.isAlive(held)) {
            return "";
        }
        world.update(held, PhysicsVelocity.class, old -> ComponentValidation.requireValid(old.withLinear(velocity)));
        return world.name(held) + " let go at " + ValueText.rounded(velocity.length()) + " m/s";
    }

    private static Entity entity(World world, ColliderId id) {
        if (id.isRegistryStatic()) {
            throw new IllegalArgumentException(name(world, id) + " is in the static registry, and is no entity");
        }
        if (!world.isAlive(id.entity())) {
            throw new IllegalArgumentException(
                    "Entity " + id.entity().index() + " is not alive in tick " + world.tick());
        }
        return id.entity();
    }

    private static StaticCollider collider(World world, ColliderId id) {
        return world.singleton(StaticRegistry.class)
                .find(id.staticId())
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no static " + id.staticId() + " in tick " + world.tick()));
    }

    private static String name(World world, ColliderId id) {
        return id.isRegistryStatic() ? collider(world, id).name() : world.name(id.entity());
    }

    private static void put(World world, ColliderId id, Record component) {
        if (id.isRegistryStatic()) {
            world.setSingleton(
                    world.singleton(StaticRegistry.class).with(StaticComponents.with(collider(world, id), component)));
        } else {
            world.set(entity(world, id), component);
        }
    }

    /** Finds a component by name. One of the engine's own that is missing starts from its defaults. */
    private static Record component(World world, ColliderId id, String name) {
        List<Record> present =
                id.isRegistryStatic() ? StaticComponents.of(collider(world, id)) : world.components(entity(world, id));
        return named(present, name, SceneTypes.STANDARD.component(name))
                .orElseThrow(() -> new IllegalArgumentException(name(world, id) + " has no " + name));
    }

    private static Record singleton(World world, String name) {
        return named(world.singletons(), name, SceneTypes.STANDARD.singleton(name))
                .orElseThrow(() -> new IllegalArgumentException("There is no singleton " + name));
    }

    private static Optional<Record> named(List<Record> records, String name, Optional<ComponentType<?>> standard) {
        return records.stream()
                .filter(each -> each.getClass().getSimpleName().equals(name))
                .findFirst()
                .or(() -> standard.map(ComponentType::defaults));
    }

    static Record changed(Record component, String field, Object value) {
        ComponentType<Record> type = ComponentType.typeOf(component);
        FieldDescription described =
                type.description().fields().get(type.description().indexOf(field));
        try {
            Optional<String> problem = described.problem(value);
            if (problem.isPresent()) {
                throw new IllegalArgumentException(type.name() + "." + field + " " + problem.get());
            }
            return ComponentValidation.requireValid(type.with(component, field, value));
        } catch (ClassCastException e) {
            throw new IllegalArgumentException(type.name() + "." + field + " cannot hold " + ValueText.value(value), e);
        }
    }
}
