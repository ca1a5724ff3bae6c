package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that a world holds. */
public final class Storage {
    private final Map<Class<?>, Table<?>> tablesByClass = new HashMap<>();
    private final Map<Class<?>, BufferTable<?>> buffersByClass = new HashMap<>();

    // Sorted by name, so that nothing depends on the order in which types were first used.
    private final Map<String, Table<?>> tables = new TreeMap<>();
    private final Map<String, BufferTable<?>> buffers = new TreeMap<>();
    private final Map<String, Record> singletons = new TreeMap<>();
    private final Map<String, Class<?>> classesByName = new HashMap<>();

    /** By entity index: the version of the living entity, or minus that of the last one. */
    private int[] versions = {};

    private int capacity;
    private int[] free = {};
    private int freeCount;
    private long tick;
    private long destructions;
    private long structureChanges;
    private int iterations;
    private Journal journal = Journal.NONE;

    public static Storage of(World world) {
        return world.resource(Storage.class, unused -> new Storage());
    }

    public Journal journal() {
        return journal;
    }

    public void setJournal(Journal journal) {
        this.journal = journal;
    }

    public long tick() {
        return tick;
    }

    public void advanceTick() {
        tick++;
    }

    /** Returns one more than the highest entity index ever used. */
    public int entityCapacity() {
        return capacity;
    }

    public int entityCount() {
        return capacity - freeCount;
    }

    /** Returns the version of the living entity with this index, or 0. */
    public int versionAt(int index) {
        return index >= 0 && index < capacity ? Math.max(0, versions[index]) : 0;
    }

    public boolean isAlive(Entity entity) {
        return !entity.isNull() && versionAt(entity.index()) == entity.version();
    }

    public void requireAlive(Entity entity) {
        if (!isAlive(entity)) {
            throw new IllegalArgumentException(entity + " is not alive");
        }
    }

    public Entity create() {
        beforeStructuralChange();
        int index;
        if (freeCount > 0) {
            index = free[--freeCount];
            versions[index] = Math.max(1, 1 - versions[index]);
        } else {
            index = capacity++;
            versions = Capacity.fit(versions, capacity);
            versions[index] = 1;
        }
        Entity entity = new Entity(index, versions[index]);
        journal.created(entity);
        return entity;
    }

    public boolean destroy(Entity entity) {
        if (!isAlive(entity)) {
            return false;
        }
        beforeStructuralChange();
        for (Table<?> table : tables.values()) {
            table.remove(entity.index());
        }
        for (BufferTable<?> buffer : buffers.values()) {
            buffer.clear(entity.index());
        }
        versions[entity.index()] = -entity.version();
        free = Capacity.fit(free, freeCount + 1);
        free[freeCount++] = entity.index();
        destructions++;
        journal.destroyed(entity);
        return true;
    }

    /** Counts the entities destroyed so far, through any number of loads. */
    public long destructions() {
        return destructions;
    }

    /** Goes up when an entity comes or goes, by a load too, and with most other structural changes. */
    public long structureChanges() {
        return structureChanges;
    }

    public void beginIteration() {
        iterations++;
    }

    public void endIteration() {
        iterations--;
    }

    void beforeStructuralChange() {
        if (iterations > 0) {
            throw new IllegalStateException("Entities and components cannot be added or removed inside a query."
                    + " Queue the change with world.commands()");
        }
        structureChanges++;
    }

    @SuppressWarnings("unchecked") // Each class maps to the table made for it.
    public <T extends Record> Table<T> table(Class<T> type) {
        Table<?> table = tablesByClass.get(type);
        if (table == null) {
            table = new Table<>(this, register(type));
            tablesByClass.put(type, table);
            tables.put(sortKey(type), table);
        }
        return (Table<T>) table;
    }

    @SuppressWarnings("unchecked") // Each class maps to the table made for it.
    public <T extends Record> BufferTable<T> buffers(Class<T> type) {
        BufferTable<?> table = buffersByClass.get(type);
        if (table == null) {
            table = new BufferTable<>(this, register(type));
            buffersByClass.put(type, table);
            buffers.put(sortKey(type), table);
        }
        return (BufferTable<T>) table;
    }

    private <T extends Record> ComponentType<T> register(Class<T> recordClass) {
        ComponentType<T> type = ComponentType.of(recordClass);
        Class<?> earlier = classesByName.putIfAbsent(sortKey(recordClass), recordClass);
        if (earlier != null && earlier != recordClass) {
            throw clash(earlier, recordClass);
        }
        return type;
    }

    /** A game's component may share its name with one of Carom's, which a later release may have added, while only one is used. */
    private static String sortKey(Class<?> type) {
        boolean isCaroms = type.getName().startsWith("dev.carom.") && type.getEnclosingClass() == null;
        return type.getSimpleName() + (isCaroms ? "" : " ");
    }

    /** Refuses the first component of a type while another of that name is in use. */
    void beforeFirstRow(Table<?> table) {
        String name = table.type().name();
        for (String key : List.of(name, name + " ")) {
            Table<?> other = tables.get(key);
            if (other != null && other.size() > 0) {
                throw clash(other.type().recordClass(), table.type().recordClass());
            }
        }
    }

    private static IllegalArgumentException clash(Class<?> earlier, Class<?> later) {
        return new IllegalArgumentException("Two components are called " + later.getSimpleName() + ": "
                + earlier.getName() + " and " + later.getName() + ". Files could not tell them apart");
    }

    public int tableCount() {
        return tablesByClass.size();
    }

    /** Returns the tables in use, by name. */
    public Collection<Table<?>> tables() {
        return Collections.unmodifiableCollection(tables.values());
    }

    /** Returns a type's buffer table, without making one if it was never used. */
    public @Nullable BufferTable<?> buffersInUse(Class<? extends Record> type) {
        return buffersByClass.get(type);
    }

    /** Returns the buffer tables in use, by name. */
    public Collection<BufferTable<?>> bufferTables() {
        return Collections.unmodifiableCollection(buffers.values());
    }

    public List<Record> singletons() {
        return List.copyOf(singletons.values());
    }

    public <T extends Record> @Nullable T singleton(Class<T> type) {
        Record found = singletons.get(type.getSimpleName());
        return type.isInstance(found) ? type.cast(found) : null;
    }

    public void setSingleton(Record singleton) {
        singletons.put(register(singleton.getClass()).name(), singleton);
        journal.singletonWritten(singleton);
    }

    public void removeSingleton(Class<? extends Record> type) {
        if (singletons.remove(register(type).name()) != null) {
            journal.singletonRemoved(ComponentType.of(type));
        }
    }

    public void save(StateWriter out) {
        out.number(tick);
        out.ints(versions, capacity);
        out.ints(free, freeCount);
        List<Table<?>> filled =
                tables.values().stream().filter(table -> table.size() > 0).toList();
        out.number(filled.size());
        for (Table<?> table : filled) {
            out.type(table.type());
            table.save(out);
        }
        List<BufferTable<?>> filledBuffers =
                buffers.values().stream().filter(BufferTable::hasState).toList();
        out.number(filledBuffers.size());
        for (BufferTable<?> table : filledBuffers) {
            out.type(table.type());
            table.save(out);
        }
        out.number(singletons.size());
        singletons.values().forEach(out::record);
    }

    /** Replaces everything. Stores and columns that were handed out stay valid. The journal is not told. */
    public void load(StateReader in) {
        beforeStructuralChange();
        tick = in.number();
        versions = in.ints();
        capacity = versions.length;
        free = in.ints();
        freeCount = free.length;
        tables.values().forEach(Table::clear);
        for (long left = in.number(); left > 0; left--) {
            table(in.type().recordClass()).load(in);
        }
        buffers.values().forEach(table -> table.reset(null));
        for (long left = in.number(); left > 0; left--) {
            buffers(in.type().recordClass()).load(in);
        }
        singletons.clear();
        for (long left = in.number(); left > 0; left--) {
            Record singleton = in.record();
            singletons.put(register(singleton.getClass()).name(), singleton);
        }
    }
}
