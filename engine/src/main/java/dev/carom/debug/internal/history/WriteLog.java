package dev.carom.debug.internal.history;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.BufferTable;
import dev.carom.ecs.internal.Journal;
import dev.carom.ecs.internal.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Collects what is written to a world between ticks. A value is read only when the physics is about to read it, so
 * writing one component many times, as a column does for a vector, costs one entry.
 */
final class WriteLog implements Journal {
    private final World world;
    private final Runnable onTick;
    private final List<Write> settled = new ArrayList<>();
    private final List<Supplier<Write>> entries = new ArrayList<>();
    /** By table: the entities whose value an entry will read. A removal starts these afresh, to keep the row order. */
    private final Map<Object, BitSet> noted = new HashMap<>();

    private final Map<Class<?>, Integer> singletonEntries = new HashMap<>();
    private long changes;

    WriteLog(World world, Runnable onTick) {
        this.world = world;
        this.onTick = onTick;
    }

    @Override
    public void tickBegins() {
        onTick.run();
    }

    boolean isEmpty() {
        return entries.isEmpty() && settled.isEmpty();
    }

    /** Counts every change so far, merged or not. */
    long changes() {
        return changes;
    }

    /** The values written so far count as they are now, whatever is written later. */
    @Override
    public void physicsReads() {
        if (!entries.isEmpty()) {
            settle();
            settled.add(new Write.Import());
        }
    }

    /** Returns the writes so far. */
    List<Write> peek() {
        settle();
        return List.copyOf(settled);
    }

    /** Returns the writes, and empties the log. */
    List<Write> take() {
        List<Write> writes = peek();
        settled.clear();
        return writes;
    }

    void clear() {
        settled.clear();
        forgetEntries();
    }

    private void settle() {
        if (!entries.isEmpty()) {
            entries.forEach(entry -> settled.add(entry.get()));
            forgetEntries();
        }
    }

    private void forgetEntries() {
        entries.clear();
        noted.values().forEach(BitSet::clear);
        singletonEntries.clear();
    }

    void add(Write write) {
        changes++;
        entries.add(() -> write);
    }

    private BitSet noted(Object table) {
        return noted.computeIfAbsent(table, unused -> new BitSet());
    }

    private boolean isFirstWrite(Object table, int entityIndex) {
        changes++;
        BitSet seen = noted(table);
        boolean isFirstWrite = !seen.get(entityIndex);
        seen.set(entityIndex);
        return isFirstWrite;
    }

    @Override
    public void created(Entity entity) {
        add(new Write.Create());
    }

    @Override
    public void destroyed(Entity entity) {
        noted.values().forEach(seen -> seen.clear(entity.index()));
        add(new Write.Destroy(entity.index()));
    }

    @Override
    public void written(Table<?> table, int entityIndex) {
        if (isFirstWrite(table, entityIndex)) {
            // If the component is gone by the end, a later entry removes it, and any value will do until then.
            Record first = table.get(table.rowOf(entityIndex));
            entries.add(() -> {
                int row = table.rowOf(entityIndex);
                return new Write.Put(entityIndex, row < 0 ? first : table.get(row));
            });
        }
    }

    @Override
    public void removed(Table<?> table, int entityIndex) {
        noted(table).clear(entityIndex);
        add(new Write.Remove(entityIndex, table.type()));
    }

    @Override
    public void bufferWritten(BufferTable<?> table, int entityIndex) {
        if (isFirstWrite(table, entityIndex)) {
            entries.add(() -> new Write.Fill(
                    entityIndex,
                    table.type(),
                    table.view(world.entityAt(entityIndex)).toList()));
        }
    }

    @Override
    public void singletonWritten(Record singleton) {
        replaceSingleton(singleton.getClass(), new Write.PutSingleton(singleton));
    }

    @Override
    public void singletonRemoved(ComponentType<?> type) {
        replaceSingleton(type.recordClass(), new Write.RemoveSingleton(type));
    }

    private void replaceSingleton(Class<?> type, Write write) {
        Integer earlier = singletonEntries.putIfAbsent(type, entries.size());
        if (earlier == null) {
            add(write);
        } else {
            changes++;
            entries.set(earlier, () -> write);
        }
    }
}
