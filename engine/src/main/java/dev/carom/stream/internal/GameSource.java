package dev.carom.stream.internal;

import dev.carom.ecs.Entity;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneTypes;

/** An engine, as a sender reads and edits it. All calls come on the thread that steps. */
public interface GameSource {
    /** Fills in the latest tick, with the entries that came, changed or went since the last call. */
    void capture(TickData into);

    /** Returns the components that an edit may have. */
    default SceneTypes types() {
        return SceneTypes.STANDARD;
    }

    /**
     * Applies the components of an entry that the listener has edited. Entities are handles as the source sent them.
     *
     * @throws IllegalArgumentException with the reason, if that cannot be done
     */
    void edit(Entity handle, SceneEntry entry);

    /** Stops calling the sender's hooks. */
    void detach();
}
