package dev.carom.debug.internal.recording;

import dev.carom.bridge.NavPath;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.ecs.Component;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.StateImage;
import dev.carom.ecs.internal.Storage;
import dev.carom.gameplay.Health;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.internal.body.KinematicMotion;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns recorded values back into the engine's own records, and remembers the names of those that are a game's. */
final class KnownTypes {
    private static final List<Class<?>> PACKAGES =
            List.of(Name.class, LocalTransform.class, KinematicMotion.class, Health.class, NavPath.class);

    private final Map<String, Optional<ComponentType<?>>> types = new HashMap<>();
    private final Set<String> missing = new TreeSet<>();

    KnownTypes() {
        this(List.of());
    }

    /** Makes it know a game's own classes too. */
    KnownTypes(List<Class<? extends Record>> own) {
        own.forEach(type -> types.put(type.getSimpleName(), Optional.of(ComponentType.of(type))));
    }

    /** Returns the names for which no class was found. */
    Set<String> missing() {
        return missing;
    }

    Optional<ComponentType<?>> find(String name) {
        Optional<ComponentType<?>> type = types.computeIfAbsent(name, KnownTypes::lookUp);
        if (type.isEmpty()) {
            missing.add(name);
        }
        return type;
    }

    /** Only a record that the engine marks as a component counts, so a file cannot have any other class made. */
    private static Optional<ComponentType<?>> lookUp(String name) {
        for (Class<?> neighbour : PACKAGES) {
            for (String folder : List.of(".", ".internal.")) {
                Class<?> found = name.matches("[A-Z]\\w*") ? load(neighbour.getPackageName() + folder + name) : null;
                if (found != null && found.isRecord() && found.isAnnotationPresent(Component.class)) {
                    return Optional.of(ComponentType.of(found.asSubclass(Record.class)));
                }
            }
        }
        return Optional.empty();
    }

    private static @Nullable Class<?> load(String name) {
        try {
            return Class.forName(name, false, KnownTypes.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            return null;
        }
    }

    Snapshot snapshot(byte[] state) {
        return Snapshot.fromBytes(state, name -> find(name).orElseThrow());
    }

    Optional<Record> make(ComponentValues component) {
        Optional<Record> made = find(component.name()).map(component::as);
        made.filter(each -> each instanceof Spawner || each instanceof PhysicsConfig)
                .ifPresent(KnownTypes::requireInRange);
        return made;
    }

    /** These say how much work to do, so a value out of range would hang the reader or fill its heap. */
    private static void requireInRange(Record component) {
        ComponentType.typeOf(component).problem(component).ifPresent(problem -> {
            throw new IllegalArgumentException(problem.field() + " " + problem.reason());
        });
    }

    /** Fills an empty simulation with a recorded tick's entities, under their own handles, and detects. */
    Simulation rebuild(RecordedTickView view, Simulation simulation) {
        World world = simulation.world();
        StateImage entities = new StateImage();
        int[] versions = IntStream.range(0, view.entityCapacity())
                .map(index -> view.versionAt(index) > 0 ? view.versionAt(index) : -1)
                .toArray();
        int[] free = IntStream.range(0, versions.length)
                .filter(index -> versions[index] < 0)
                .toArray();
        entities.number(view.tick());
        entities.ints(versions, versions.length);
        entities.ints(free, free.length);
        // No tables, buffers or singletons yet.
        IntStream.range(0, 3).forEach(unused -> entities.number(0));
        Storage.of(world).load(entities.reader());

        for (ComponentColumns columns : view.allColumns()) {
            for (int row = 0; row < columns.size(); row++) {
                Entity entity = world.entityAt(columns.entityIndexAt(row));
                make(columns.get(row)).ifPresent(component -> world.set(entity, component));
            }
        }
        view.singletons().forEach(singleton -> make(singleton).ifPresent(world::setSingleton));
        if (view.hasRegistry()) {
            world.setSingleton(view.registry());
        }
        simulation.detect();
        return simulation;
    }
}
