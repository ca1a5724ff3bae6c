package dev.carom.views.internal.viewport.pick;

/** How a drawable is drawn from where the camera stands. */
public enum DrawStyle {
    HIDDEN,
    SOLID,
    /** A mesh around the camera's target: solid, but for its triangles between the eye and the target. */
    PARTLY_OPEN,
    /** A wall that is translucent only because it is in the way. A click goes through it. */
    OPEN,
    SEE_THROUGH,
    OUTLINED
}
