package dev.carom.debug.internal.stream;

import dev.carom.math.Vec3;
import java.util.List;

/**
 * A contact as a game reported it. What it left out is NaN.
 *
 * @param normal from the second toward the first
 * @param birth the tick in which the pair began to touch
 */
record StreamContact(
        long first, long second, Vec3 point, Vec3 normal, double depth, double impulse, boolean trigger, long birth) {
    /** Returns the two keys in an order that does not depend on the game's. */
    static List<Long> pair(long one, long other) {
        return List.of(Math.min(one, other), Math.max(one, other));
    }
}
