package dev.carom.physics;

/** The moments of a tick's physics at which a system can run. */
public enum PhysicsHook {
    /** What is written to components here takes part in this tick. */
    BEFORE_IMPORT,
    /** Bodies are read and written through {@link Physics#forEachBody}. Structural changes must be queued. */
    AFTER_IMPORT,
    /** As after the import, but the passes are done. */
    BEFORE_EXPORT,
    /** Components and {@link CollisionEvent} buffers hold the tick's result. */
    AFTER_EXPORT
}
