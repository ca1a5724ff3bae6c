package dev.carom.ecs;

/**
 * A handle to an entity. An index is used again after its entity dies, with a higher version, so a stale handle never
 * names the newcomer.
 */
public record Entity(int index, int version) {
    /** Names nothing, and is never alive. */
    public static final Entity NULL = new Entity(0, 0);

    public boolean isNull() {
        return version == 0;
    }
}
