package dev.carom.scene.internal.levels;

/** What the meshes of a level or a model become. */
public enum ModelUse {
    /** The colliders that the file declares or, if it declares none, a static mesh for each piece. */
    COLLIDERS,
    /** Reference art for each piece, and no colliders. */
    REFERENCE_ART
}
