package dev.carom.views.internal.tools.select;

import dev.carom.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Estimates a throw's velocity from the pointer's recent positions in the world. */
final class ThrowVelocity {
    /** The sampling window. A pointer that has rested this long throws nothing. */
    private static final long WINDOW_NANOS = 100_000_000;

    /** Events that arrive in a burst must not make a throw endlessly fast. */
    private static final long SHORTEST_NANOS = 16_000_000;

    private record Sample(Vec3 point, long nanos) {}

    private final Deque<Sample> samples = new ArrayDeque<>();

    /** The newest sample outside the window. It is used when events arrive too seldom to fill the window. */
    private @Nullable Sample older;

    void add(Vec3 point, long nanos) {
        samples.addLast(new Sample(point, nanos));
        while (nanos - samples.getFirst().nanos > WINDOW_NANOS) {
            older = samples.removeFirst();
        }
    }

    /** Returns the velocity up to the latest point, in metres a second. */
    Vec3 velocity() {
        if (samples.isEmpty()) {
            return Vec3.ZERO;
        }
        Sample last = samples.getLast();
        boolean isBurst = last.nanos - samples.getFirst().nanos < WINDOW_NANOS / 2;
        Sample first = isBurst && older != null ? older : samples.getFirst();
        return last.point.minus(first.point).times(1e9 / Math.max(SHORTEST_NANOS, last.nanos - first.nanos));
    }
}
