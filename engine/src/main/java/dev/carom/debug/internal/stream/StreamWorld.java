package dev.carom.debug.internal.stream;

import dev.carom.ecs.Entity;
import dev.carom.ecs.internal.Capacity;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** A stream's entities and contacts in its latest tick, with an undo log for rollbacks. */
final class StreamWorld {
    private static final int MAX_ROLLBACK_TICKS = 120;

    /** The last reported contacts, by pair. */
    Map<List<Long>, StreamContact> contacts = Map.of();

    private final NavigableMap<Integer, StreamEntity> entities = new TreeMap<>();
    private final Map<String, Entity> handles = new HashMap<>();
    private final BitSet used = new BitSet();
    private final Deque<Undo> undos = new ArrayDeque<>();
    private int[] versions = {};
    private int capacity;
    private long firstTick = Long.MAX_VALUE;
    private long forgottenTick = -1;

    /** What a tick replaced: the entities by index, with nothing where an index was free, and the contacts. */
    private record Undo(
            long tick, Map<Integer, Optional<StreamEntity>> entities, Map<List<Long>, StreamContact> contacts) {}

    /** Begins a tick, after undoing those that it replaces. A restart, or a tick not after the first, starts an empty world. */
    void begin(long tick, boolean restarts) {
        if (restarts || tick <= firstTick) {
            List.copyOf(entities.keySet()).forEach(index -> store(index, Optional.empty()));
            undos.clear();
            contacts = Map.of();
            firstTick = tick;
            forgottenTick = -1;
        } else if (tick <= forgottenTick) {
            throw new IllegalArgumentException("tick " + tick + " goes back more than " + MAX_ROLLBACK_TICKS
                    + " ticks. To restart, add \"restart\": true and send all entities");
        }
        while (!undos.isEmpty() && undos.getLast().tick >= tick) {
            Undo undo = undos.removeLast();
            undo.entities.keySet().forEach(index -> store(index, Optional.empty()));
            undo.entities.forEach(this::store);
            contacts = undo.contacts;
        }
        undos.add(new Undo(tick, new HashMap<>(), contacts));
        if (undos.size() > MAX_ROLLBACK_TICKS + 1) {
            forgottenTick = undos.removeFirst().tick;
        }
    }

    Collection<StreamEntity> entities() {
        return entities.values();
    }

    int capacity() {
        return capacity;
    }

    int versionAt(int index) {
        return entities.containsKey(index) ? versions[index] : 0;
    }

    Optional<StreamEntity> find(String name) {
        return handleOf(name).map(handle -> entities.get(handle.index()));
    }

    Optional<Entity> handleOf(String name) {
        return Optional.ofNullable(handles.get(name));
    }

    /** Gives a new name its handle, so that entries can refer to each other before they are {@linkplain #put put}. */
    Entity reserve(String name) {
        return handles.computeIfAbsent(name, unused -> {
            int index = used.nextClearBit(0);
            used.set(index);
            capacity = Math.max(capacity, index + 1);
            versions = Capacity.fit(versions, capacity);
            return new Entity(index, ++versions[index]);
        });
    }

    void put(StreamEntity entity) {
        change(entity.handle().index(), Optional.of(entity));
    }

    void remove(StreamEntity entity) {
        change(entity.handle().index(), Optional.empty());
    }

    private void change(int index, Optional<StreamEntity> entity) {
        undos.getLast().entities.putIfAbsent(index, Optional.ofNullable(entities.get(index)));
        store(index, entity);
    }

    private void store(int index, Optional<StreamEntity> entity) {
        StreamEntity old = entities.remove(index);
        if (old != null) {
            handles.remove(old.name());
        }
        used.set(index, entity.isPresent());
        entity.ifPresent(now -> {
            entities.put(index, now);
            handles.put(now.name(), now.handle());
            versions[index] = now.handle().version();
        });
    }
}
