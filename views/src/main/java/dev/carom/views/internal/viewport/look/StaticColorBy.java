package dev.carom.views.internal.viewport.look;

/** What the colour of a static collider or a surface shows. */
public enum StaticColorBy {
    KIND,
    LAYER,
    /** Friction and bounciness. */
    MATERIAL,
    SLOPE,
    /** One hue for each collider. */
    COLLIDER
}
