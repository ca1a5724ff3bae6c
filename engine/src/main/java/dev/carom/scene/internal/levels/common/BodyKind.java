package dev.carom.scene.internal.levels.common;

/** What a collider does, as far as filters and formats tell colliders apart. */
public enum BodyKind {
    /** A registry static or a surface: only the mask of the body that meets it counts. */
    WORLD,
    /** A static entity, which filters both ways. */
    STATIC,
    KINEMATIC,
    DYNAMIC,
    TRIGGER;

    public boolean moves() {
        return this == KINEMATIC || this == DYNAMIC;
    }
}
