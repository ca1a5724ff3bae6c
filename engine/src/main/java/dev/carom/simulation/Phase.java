package dev.carom.simulation;

import dev.carom.physics.CollisionEvent;

/** Where in a tick a game's own system runs. */
public enum Phase {
    /** After the spawners, and before the physics imports the components. */
    BEFORE_PHYSICS,
    /** After the {@link CollisionEvent} buffers are filled, and before damage and deaths. */
    AFTER_PHYSICS,
    /** After deaths, and before the bridges drain their requests. */
    AFTER_DESTROY
}
