package dev.carom.views.internal.tabs.timeline;

/** The stretch of ticks that the ruler shows, from its left end to its right. */
record TickRange(double from, double to) {
    private static final long SHORTEST_WHOLE = 300;
    private static final double SHORTEST_ZOOMED = 10;

    /** Returns room for a history. One that can grow gets more in steps, so that its marks stand still in between. */
    static TickRange holding(long first, long last, boolean grows) {
        if (!grows) {
            return of(first, Math.max(last, first + 1));
        }
        long length = SHORTEST_WHOLE;
        while (length < last - first) {
            length *= 2;
        }
        // A history at its budget loses its start bit by bit, which must not move the ruler each time.
        long stride = length / 4;
        long from = first / stride * stride;
        return of(from, from + length + (last > from + length ? stride : 0));
    }

    double length() {
        return to - from;
    }

    /** Returns where a tick lies, from 0 at the left end to 1 at the right. */
    double shareOf(double tick) {
        return (tick - from) / length();
    }

    double tickAt(double share) {
        return from + share * length();
    }

    /** Scales the length about a tick, but stays inside the whole. */
    TickRange zoomed(double factor, double about, TickRange whole) {
        double length = Math.min(whole.length(), Math.max(SHORTEST_ZOOMED, length() * factor));
        return placed(about - shareOf(about) * length, length, whole);
    }

    /** Moves the least that brings a tick into sight. */
    TickRange showing(double tick, TickRange whole) {
        return placed(Math.min(tick, Math.max(from, tick - length())), Math.min(length(), whole.length()), whole);
    }

    /** Returns the round number of ticks between labels, such that at most so many show. */
    long stride(double mostLabels) {
        for (long power = 1; ; power *= 10) {
            for (long stride : new long[] {power, 2 * power, 5 * power}) {
                if (length() / stride <= Math.max(1, mostLabels)) {
                    return stride;
                }
            }
        }
    }

    private static TickRange of(long from, long to) {
        return new TickRange((double) from, (double) to);
    }

    private static TickRange placed(double start, double length, TickRange whole) {
        double from = Math.max(whole.from, Math.min(start, whole.to - length));
        return new TickRange(from, from + length);
    }
}
