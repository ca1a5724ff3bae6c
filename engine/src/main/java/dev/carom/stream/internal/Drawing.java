package dev.carom.stream.internal;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/**
 * A line, shape or label that a game draws in one tick.
 *
 * @param color {@code 0xRRGGBB}
 * @param from where a line, an arrow or a capsule starts; for the other kinds, the centre
 * @param to where it ends; for the other kinds, the centre again
 */
public record Drawing(
        Kind kind,
        String channel,
        int color,
        Vec3 from,
        Vec3 to,
        double radius,
        Vec3 halfExtents,
        Quat rotation,
        String text) {
    /** In a stream, {@code shape} is one of these in lower case. */
    public enum Kind {
        LINE,
        ARROW,
        CAPSULE,
        SPHERE,
        BOX,
        LABEL;

        /** Tells whether a stream places it by {@code from} and {@code to}, and not by {@code at}. */
        public boolean hasEnds() {
            return this == LINE || this == ARROW || this == CAPSULE;
        }
    }
}
