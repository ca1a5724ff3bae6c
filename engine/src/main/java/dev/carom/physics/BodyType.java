package dev.carom.physics;

/** How a collider moves. */
public enum BodyType {
    /** A sphere that forces and contacts move. */
    DYNAMIC,
    /** Moved by a path, its main entity or the game. */
    KINEMATIC,
    /** A static entity, or a collider in the {@link StaticRegistry}. */
    STATIC,
    /** A {@link CollisionSurface}. */
    SURFACE
}
