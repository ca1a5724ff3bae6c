package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.tick.TickView;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Runs seeks and scans of a timeline, which report progress and can be cancelled. */
final class TimelineScanner {
    /** A shorter seek shows no progress, and a newer seek waits for it, so that scrubbing shows frames. */
    private static final long SHORT_SCAN_NANOS = 120_000_000;

    private static final long PROGRESS_NANOS = 40_000_000;

    private final Mailbox mailbox;
    private final DoubleConsumer progress;
    private final Consumer<TickView> onTick;
    private long startNanos;
    private long shownNanos;

    TimelineScanner(Mailbox mailbox, DoubleConsumer progress, Consumer<TickView> onTick) {
        this.mailbox = mailbox;
        this.progress = progress;
        this.onTick = onTick;
    }

    /**
     * Goes to a tick, and shows each on the way to a visitor. If the run is about to end or go elsewhere, it stays put.
     *
     * @param left the tick that was in view, to which it goes back if it is cancelled
     */
    void seek(Timeline timeline, long left, long target, Consumer<TickView> visitor) {
        startNanos = System.nanoTime();
        timeline.markOrigin(left);
        timeline.jumpToward(target);
        long from = timeline.tick();
        while (timeline.tick() < target) {
            if (mailbox.isClosed()
                    || (isLong() && mailbox.commands().limit(1).anyMatch(TimelineScanner::replacesSeek))) {
                return;
            }
            if (isLong() && mailbox.commands().anyMatch(Command.Transport.PAUSE::equals)) {
                timeline.goTo(left);
                return;
            }
            timeline.advance();
            onTick.accept(timeline.view());
            visitor.accept(timeline.view());
            show(timeline.tick() - from, target - from);
        }
    }

    /**
     * Does work that {@linkplain #visit visits} other ticks, and comes back.
     *
     * @throws CancellationException if it was cancelled
     */
    <T> T excursion(Timeline timeline, Supplier<T> work) {
        long here = timeline.tick();
        startNanos = System.nanoTime();
        timeline.markOrigin(here);
        timeline.setBrowsing(true);
        try {
            return work.get();
        } finally {
            timeline.goTo(here);
            timeline.setBrowsing(false);
        }
    }

    /** Makes an excursion with one visit. */
    void scan(Timeline timeline, long from, long to, BooleanSupplier cancelled, Predicate<TickView> visitor) {
        excursion(timeline, () -> {
            visit(timeline, from, to, cancelled, visitor);
            return true;
        });
    }

    /** Shows the ticks from one to another to a visitor, for as long as it asks for more. */
    void visit(Timeline timeline, long from, long to, BooleanSupplier cancelled, Predicate<TickView> visitor) {
        timeline.jumpToward(from);
        long start = timeline.tick();
        while (true) {
            if (timeline.tick() >= from) {
                onTick.accept(timeline.view());
                if (!visitor.test(timeline.view()) || timeline.tick() >= to) {
                    return;
                }
            }
            if (cancelled.getAsBoolean()
                    || mailbox.isClosed()
                    || (isLong() && mailbox.commands().anyMatch(TimelineScanner::cancelsScan))) {
                throw new CancellationException();
            }
            timeline.advance();
            show(timeline.tick() - start, to - start);
        }
    }

    private static boolean replacesSeek(Command command) {
        return command instanceof Command.Seek || command == Command.Transport.STOP;
    }

    private static boolean cancelsScan(Command command) {
        return command instanceof Command.Transport
                || command instanceof Command.Seek
                || command instanceof Command.ShowRun
                || command instanceof Command.Edit;
    }

    private boolean isLong() {
        return System.nanoTime() - startNanos > SHORT_SCAN_NANOS;
    }

    private void show(long done, long all) {
        if (isLong() && System.nanoTime() - shownNanos > PROGRESS_NANOS) {
            shownNanos = System.nanoTime();
            progress.accept(done / (double) all);
        }
    }
}
