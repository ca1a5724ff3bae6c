package dev.carom.ecs.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;

/**
 * Hears of each change made through a world's API, just after it. Making the same calls in the same order on an equal
 * world gives an equal world, down to its free list and row order.
 */
public interface Journal {
    Journal NONE = new Journal() {};

    /** All input from outside is in, and a tick is about to run. */
    default void tickBegins() {}

    /** The physics is about to read the writes so far. One that is then taken back has still woken its bodies. */
    default void physicsReads() {}

    /** An entity was made, so far without components. */
    default void created(Entity entity) {}

    /** An entity went, with all its components and buffers. */
    default void destroyed(Entity entity) {}

    /** A component was added, replaced or written through a column. */
    default void written(Table<?> table, int entityIndex) {}

    default void removed(Table<?> table, int entityIndex) {}

    default void bufferWritten(BufferTable<?> table, int entityIndex) {}

    default void singletonWritten(Record singleton) {}

    default void singletonRemoved(ComponentType<?> type) {}
}
