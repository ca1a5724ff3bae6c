package dev.carom.physics;

import java.util.Locale;

/** Why two things do or do not collide. Unless they have a contact, the first in this order that applies. */
public enum Verdict {
    /** One is dead, or has no shape. */
    NOT_ALIVE,
    /** One is past {@code maxBodies}, or has turned NaN. */
    DISABLED,
    NEITHER_MOVES,
    /** Neither is convex: two meshes, or a mesh and an endless surface. */
    UNTESTED_SHAPES,
    /** They are parts of one body or of one main entity, or a joint turns their collision off. */
    SAME_MAIN,
    LAYER_MASK,
    APART,
    OUTSIDE_MAP,
    /** They have come to touch since the last check for contacts. */
    BETWEEN_UPDATES,
    /** A cap dropped the contact. */
    OVER_BUDGET,
    TRIGGER,
    TOUCHING;

    /** Returns the name that the command line prints, such as {@code layer-mask}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
