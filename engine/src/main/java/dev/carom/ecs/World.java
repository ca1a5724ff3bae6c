package dev.carom.ecs;

import dev.carom.ecs.internal.Storage;
import dev.carom.ecs.internal.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Entities with their components and buffers, and the singletons beside them. A world belongs to one thread at a time.
 *
 * <p>These methods take and return records, and so allocate. For a loop over many entities, see {@link #store}.
 */
public final class World {
    private final Storage storage = new Storage();
    private final Map<Class<?>, Object> resources = new HashMap<>(Map.of(Storage.class, storage));
    private final CommandBuffer commands = new CommandBuffer(this);

    /** Makes an empty world. */
    public World() {}

    /** Returns the number of ticks begun so far. */
    public long tick() {
        return storage.tick();
    }

    /** Makes an entity with these components. If one is refused, no entity is left behind. */
    public Entity spawn(Record... components) {
        Entity entity = storage.create();
        try {
            for (Record component : components) {
                set(entity, component);
            }
        } catch (IllegalArgumentException e) {
            storage.destroy(entity);
            throw e;
        }
        return entity;
    }

    /** Removes an entity with all that it has. Returns false if it was dead already. */
    public boolean destroy(Entity entity) {
        return storage.destroy(entity);
    }

    public boolean isAlive(Entity entity) {
        return storage.isAlive(entity);
    }

    /** Returns the number of living entities. */
    public int entityCount() {
        return storage.entityCount();
    }

    /** Returns the living entity with this index, or {@link Entity#NULL}. */
    public Entity entityAt(int index) {
        int version = storage.versionAt(index);
        return version == 0 ? Entity.NULL : new Entity(index, version);
    }

    /** Adds a component to a living entity, or replaces the one of its type. */
    public void set(Entity entity, Record component) {
        storage.requireAlive(entity);
        storage.table(component.getClass()).set(entity.index(), component);
    }

    /** Removes a component. Returns false if the entity is dead or lacks it. */
    public boolean remove(Entity entity, Class<? extends Record> type) {
        Table<?> table = storage.table(type);
        if (!isAlive(entity) || !table.remove(entity.index())) {
            return false;
        }
        storage.journal().removed(table, entity.index());
        return true;
    }

    public boolean has(Entity entity, Class<? extends Record> type) {
        return isAlive(entity) && storage.table(type).rowOf(entity.index()) >= 0;
    }

    /**
     * Returns a component.
     *
     * @throws IllegalArgumentException if the entity is dead or lacks it
     */
    public <T extends Record> T get(Entity entity, Class<T> type) {
        storage.requireAlive(entity);
        return find(entity, type)
                .orElseThrow(() -> new IllegalArgumentException(name(entity) + " has no " + type.getSimpleName()));
    }

    /** Returns a component, if the entity is alive and has it. */
    public <T extends Record> Optional<T> find(Entity entity, Class<T> type) {
        Table<T> table = storage.table(type);
        int row = isAlive(entity) ? table.rowOf(entity.index()) : -1;
        return row < 0 ? Optional.empty() : Optional.of(table.get(row));
    }

    /** Replaces a component by a function of it. One that is missing starts from its defaults. */
    public <T extends Record> void update(Entity entity, Class<T> type, UnaryOperator<T> change) {
        set(entity, change.apply(find(entity, type).orElseGet(ComponentType.of(type)::defaults)));
    }

    /** Returns all components of an entity, sorted by their types' names. A dead entity has none. */
    public List<Record> components(Entity entity) {
        List<Record> components = new ArrayList<>();
        for (Table<?> table : storage.tables()) {
            int row = isAlive(entity) ? table.rowOf(entity.index()) : -1;
            if (row >= 0) {
                components.add(table.get(row));
            }
        }
        return List.copyOf(components);
    }

    /** Returns an entity's {@link Name}, or one made from its index. */
    public String name(Entity entity) {
        return find(entity, Name.class).map(Name::toString).orElseGet(() -> "entity " + entity.index());
    }

    /** Finds an entity by its {@link Name}, looking at each in turn. */
    public Optional<Entity> named(String name) {
        Table<Name> names = storage.table(Name.class);
        Object[] texts = names.columns().references(0);
        for (int row = 0; row < names.size(); row++) {
            if (name.startsWith((String) texts[row])
                    && names.get(row).toString().equals(name)) {
                return Optional.of(entityAt(names.entityIndexAt(row)));
            }
        }
        return Optional.empty();
    }

    /** Returns an entity's buffer of one element type. Every entity has one, empty at first. */
    public <T extends Record> DynamicBuffer<T> buffer(Entity entity, Class<T> type) {
        return storage.buffers(type).view(entity);
    }

    /** Returns a singleton, or its defaults if it was never set. */
    public <T extends Record> T singleton(Class<T> type) {
        T found = storage.singleton(type);
        return found != null ? found : ComponentType.of(type).defaults();
    }

    public boolean hasSingleton(Class<? extends Record> type) {
        return storage.singleton(type) != null;
    }

    public void setSingleton(Record singleton) {
        storage.setSingleton(singleton);
    }

    public void removeSingleton(Class<? extends Record> type) {
        storage.removeSingleton(type);
    }

    /** Returns the singletons that were set, sorted by their types' names. */
    public List<Record> singletons() {
        return storage.singletons();
    }

    /** Starts a query for the entities that have a component. A query can be kept and run again. */
    public Query query(Class<? extends Record> type) {
        return new Query(this, storage, List.of(storage.table(type)), List.of());
    }

    /** Returns the columns of a component type. They can be kept for the life of the world. */
    public <T extends Record> Store<T> store(Class<T> type) {
        return storage.table(type);
    }

    /** Returns the queue for changes that must wait. A simulation applies it after each system. */
    public CommandBuffer commands() {
        return commands;
    }

    /**
     * Returns this world's one instance of a service or cache, and makes it on first use. A resource is not part of a
     * snapshot, so whatever decides a result belongs in a component or a singleton.
     */
    public <T> T resource(Class<T> type, Function<World, T> create) {
        Object resource = resources.get(type);
        if (resource == null) {
            resource = create.apply(this);
            resources.put(type, resource);
        }
        return type.cast(resource);
    }
}
