package dev.carom.views.internal.tools.select;

import dev.carom.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The pointer's recent way through the world, from which a throw gets its velocity. */
final class ThrowVelocity {
    /** Only the last tenth of a second counts, so a hand that has stopped throws nothing. */
    private static final long WINDOW_NANOS = 100_000_000;

    /** Events that arrive in a burst must not make a throw endlessly fast. */
    private static final long SHORTEST_NANOS = 16_000_000;

    private record Sample(Vec3 point, long nanos) {}

    private final Deque<Sample> samples = new ArrayDeque<>();

    /** The latest sample that is too old. A slow window hears of the hand so seldom that it is all there is to go by. */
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
