package dev.carom.physics;

/** What a {@link KinematicPath} does at its last point. */
public enum PathMode {
    /** Stops. */
    ONCE,
    /** Goes straight on to the first point, and round again. */
    LOOP,
    /** Turns back. */
    PING_PONG
}
