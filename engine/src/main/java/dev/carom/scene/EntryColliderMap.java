package dev.carom.scene;

import dev.carom.physics.ColliderId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The immutable map between entry ids and what the entries became in a world. */
final class EntryColliderMap {
    static final EntryColliderMap NONE = new EntryColliderMap(new ColliderId[0]);

    private final @Nullable ColliderId[] byEntry;

    /** Made on first use, because a run without a window never asks. */
    private volatile @Nullable Map<ColliderId, Integer> byCollider;

    /** Takes ownership of the array. */
    EntryColliderMap(@Nullable ColliderId[] byEntry) {
        this.byEntry = byEntry;
    }

    /** Returns a copy to change, with room for the ids below a limit. */
    @Nullable
    ColliderId[] toArray(int idLimit) {
        return Arrays.copyOf(byEntry, Math.max(idLimit, byEntry.length));
    }

    @Nullable
    ColliderId colliderOf(int entryId) {
        return entryId > 0 && entryId < byEntry.length ? byEntry[entryId] : null;
    }

    OptionalInt entryOf(ColliderId collider) {
        Map<ColliderId, Integer> index = byCollider;
        if (index == null) {
            index = new HashMap<>();
            for (int id = 0; id < byEntry.length; id++) {
                if (byEntry[id] != null) {
                    index.put(byEntry[id], id);
                }
            }
            byCollider = index;
        }
        Integer id = index.get(collider);
        return id == null ? OptionalInt.empty() : OptionalInt.of(id);
    }
}
