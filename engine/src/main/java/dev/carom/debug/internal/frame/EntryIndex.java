package dev.carom.debug.internal.frame;

import dev.carom.physics.ColliderId;
import dev.carom.scene.LoadedScene;
import java.util.Optional;

/** Links the entries of the document that the world follows in this tick to what they became there. */
public record EntryIndex(LoadedScene loaded) {
    public static final EntryIndex NONE = new EntryIndex(LoadedScene.NOTHING);

    public Optional<ColliderId> colliderOf(int entryId) {
        return loaded.colliderOf(entryId);
    }

    /** Returns the entry that something came from. What was spawned while playing has none. */
    public Optional<Integer> entryOf(ColliderId id) {
        return loaded.entryOf(id).stream().boxed().findFirst();
    }
}
