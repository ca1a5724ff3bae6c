package dev.carom.views.internal.tabs.plots;

import dev.carom.debug.internal.frame.RunStatus;
import java.util.stream.LongStream;

/** The ticks from one to another, laid across a width in pixels. */
record TimeAxis(long from, long to, double width) {
    /**
     * Returns the stretch to show. It moves only as far as it must to hold the tick in view, so that it stays put
     * under a pointer that seeks.
     *
     * @param span the most ticks to show
     */
    TimeAxis following(RunStatus status, long span, double newWidth) {
        long length = Math.max(1, Math.min(span, status.lastTick() - status.firstTick()));
        long start = Math.max(status.tick() - length, Math.min(from, status.tick()));
        start = Math.max(status.firstTick(), Math.min(start, status.lastTick() - length));
        return new TimeAxis(start, start + length, newWidth);
    }

    double x(long tick) {
        return (tick - from) * (width - 1) / (to - from);
    }

    long tickAt(double x) {
        return from + Math.round(Math.max(0, Math.min(1, x / Math.max(1, width - 1))) * (to - from));
    }

    /** Returns round ticks to label, at least this many pixels apart. */
    long[] marks(double pixels) {
        double least = Math.max(1, pixels * (to - from) / Math.max(1, width));
        long decade = (long) Math.pow(10, Math.floor(Math.log10(least)));
        long step = LongStream.of(1, 2, 5, 10)
                .map(factor -> factor * decade)
                .filter(each -> each >= least)
                .findFirst()
                .orElse(decade);
        return LongStream.iterate((from + step - 1) / step * step, tick -> tick <= to, tick -> tick + step)
                .toArray();
    }
}
