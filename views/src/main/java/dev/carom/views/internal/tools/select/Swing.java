package dev.carom.views.internal.tools.select;

import dev.carom.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;

/** The pointer's recent way through the world, from which a throw gets its velocity. */
final class Swing {
    /** Only the last tenth of a second counts, so a hand that has stopped throws nothing. */
    private static final long WINDOW_NANOS = 100_000_000;

    /** Events that arrive in a burst must not make a throw endlessly fast. */
    private static final long SHORTEST_NANOS = 16_000_000;

    private record Sample(Vec3 point, long nanos) {}

    private final Deque<Sample> samples = new ArrayDeque<>();

    void add(Vec3 point, long nanos) {
        samples.addLast(new Sample(point, nanos));
        while (nanos - samples.getFirst().nanos > WINDOW_NANOS) {
            samples.removeFirst();
        }
    }

    /** Returns the velocity up to the latest point, in metres a second. */
    Vec3 velocity() {
        if (samples.isEmpty()) {
            return Vec3.ZERO;
        }
        long nanos = Math.max(SHORTEST_NANOS, samples.getLast().nanos - samples.getFirst().nanos);
        return samples.getLast().point.minus(samples.getFirst().point).times(1e9 / nanos);
    }
}
