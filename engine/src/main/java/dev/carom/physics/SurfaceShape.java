package dev.carom.physics;

/** The forms of a {@link CollisionSurface}. */
public enum SurfaceShape {
    /** Solid below its local XZ plane. */
    PLANE,
    BOX,
    SPHERE,
    /** Solid outside: a bowl that holds bodies in. */
    REVERSE_SPHERE
}
