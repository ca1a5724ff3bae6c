package dev.carom.physics;

/** How a collider moves. */
public enum BodyType {
    /** Moved by forces, contacts and joints: a body, or a part of one. */
    DYNAMIC,
    /** Moved by a path, its main entity or the game. */
    KINEMATIC,
    /** A static entity, or a collider in the {@link StaticRegistry}. */
    STATIC,
    /** A {@link CollisionSurface}. */
    SURFACE
}
