package dev.carom.debug.internal.frame;

import dev.carom.physics.ColliderId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Links the entries of the scene document, by their lasting ids, to what they became in the world. */
public final class EntryIndex {
    public static final EntryIndex NONE = new EntryIndex(Map.of());

    private final Map<Integer, ColliderId> colliders;
    private final Map<ColliderId, Integer> entries = new HashMap<>();

    /** Takes over the map. */
    public EntryIndex(Map<Integer, ColliderId> colliders) {
        this.colliders = colliders;
        colliders.forEach((entry, collider) -> entries.put(collider, entry));
    }

    public Optional<ColliderId> colliderOf(int entryId) {
        return Optional.ofNullable(colliders.get(entryId));
    }

    /** Returns the entry that something came from. What was spawned while playing has none. */
    public Optional<Integer> entryOf(ColliderId id) {
        return Optional.ofNullable(entries.get(id));
    }
}
