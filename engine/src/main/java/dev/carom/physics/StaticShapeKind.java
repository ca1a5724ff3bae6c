package dev.carom.physics;

/** Says which fields of a {@link StaticCollider} give its shape. */
public enum StaticShapeKind {
    SPHERE,
    BOX,
    CAPSULE,
    CYLINDER,
    HULL,
    MESH
}
