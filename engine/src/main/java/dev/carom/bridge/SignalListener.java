package dev.carom.bridge;

import dev.carom.ecs.Entity;

/**
 * Receives a world's {@link EcsSignals}, at the sync point. It is not called again when ticks are replayed, so a rule that
 * changes the world belongs in a system.
 */
public interface SignalListener {
    /** An entity was destroyed. Its handle is already stale. */
    default void entityDied(Entity entity, String name) {}

    /** Something hit the player. The source is its name, or empty. */
    default void playerHit(int damage, String source) {}
}
