package dev.carom.stream.internal;

import dev.carom.ecs.Entity;
import dev.carom.ecs.internal.Capacity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The game's entities and poses in its latest tick, from which a line can be made for any listener. */
final class SenderWorld {
    /** An entry under its unique name. A change makes a new instance. */
    record Named(String name, TickData.SentEntry entry) {}

    /** A row for each id. */
    final PackedPoses poses = new PackedPoses();

    /** By id: the number of the update in which its pose last changed, or 0 if it has none. */
    long[] movedIn = {};

    long updates;

    private final List<@Nullable Named> entities = new ArrayList<>();
    private final Map<String, Entity> handles = new HashMap<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** Takes in a tick. It leaves the tick only the poses that changed, and the contacts between known entities. */
    void update(TickData data) {
        updates++;
        data.removed.forEach(this::remove);
        data.entries.forEach(this::put);
        int kept = 0;
        for (int row = 0; row < data.poses.count; row++) {
            int id = data.poses.ids[row];
            if (get(id) != null && (movedIn[id] == 0 || !poses.isSameRow(id, data.poses, row))) {
                poses.copyRow(data.poses, row, id);
                movedIn[id] = updates;
                data.poses.copyRow(data.poses, row, kept);
                data.poses.ids[kept++] = id;
            }
        }
        data.poses.count = kept;
        data.contacts.retain(id -> get(id) != null);
    }

    SenderWorld copy() {
        SenderWorld copy = new SenderWorld();
        copy.poses.resize(poses.count);
        for (int id = 0; id < poses.count; id++) {
            copy.poses.copyRow(poses, id, id);
        }
        copy.movedIn = movedIn.clone();
        copy.updates = updates;
        copy.entities.addAll(entities);
        copy.handles.putAll(handles);
        copy.lastNumbers.putAll(lastNumbers);
        return copy;
    }

    /** Returns one more than the highest id. */
    int capacity() {
        return entities.size();
    }

    @Nullable
    Named get(int id) {
        return id >= 0 && id < entities.size() ? entities.get(id) : null;
    }

    /** Returns the name of an entity that is still there. */
    Optional<String> nameOf(Entity handle) {
        return Optional.ofNullable(get(handle.index()))
                .filter(found -> found.entry.handle().equals(handle))
                .map(Named::name);
    }

    Optional<Entity> handleOf(String name) {
        return Optional.ofNullable(handles.get(name));
    }

    private void remove(int id) {
        Named old = get(id);
        if (old != null) {
            handles.remove(old.name);
            entities.set(id, null);
            movedIn[id] = 0;
        }
    }

    private void put(TickData.SentEntry entry) {
        int id = entry.handle().index();
        while (entities.size() <= id) {
            entities.add(null);
        }
        poses.resize(entities.size());
        movedIn = Capacity.fit(movedIn, entities.size());
        Named old = get(id);
        if (old != null && old.entry.equals(entry)) {
            return;
        }
        if (old != null) {
            handles.remove(old.name);
        }
        String name = old != null && old.entry.name().equals(entry.name()) ? old.name : unique(entry.name());
        handles.put(name, entry.handle());
        entities.set(id, new Named(name, entry));
    }

    private String unique(String wanted) {
        String base = wanted.isBlank() ? "unnamed" : wanted;
        String name = base;
        while (handles.containsKey(name)) {
            name = base + " " + (lastNumbers.merge(base, 1, Integer::sum) + 1);
        }
        return name;
    }
}
