package dev.carom.ecs.internal;

import java.util.BitSet;

/** The entities whose watched components were written, added or removed since it was last emptied. */
public final class ChangeSet {
    private final BitSet entities = new BitSet();
    private boolean isMuted;

    public void mark(int entityIndex) {
        if (!isMuted) {
            entities.set(entityIndex);
        }
    }

    /** Runs the watcher's own writes, which it need not hear of. */
    public void ignoring(Runnable writes) {
        isMuted = true;
        try {
            writes.run();
        } finally {
            isMuted = false;
        }
    }

    public boolean isEmpty() {
        return entities.isEmpty();
    }

    /** Returns the first changed entity index from this one on, or -1. */
    public int next(int from) {
        return entities.nextSetBit(from);
    }

    public void clear() {
        entities.clear();
    }
}
