package dev.carom.app.terminal;

import java.time.Duration;
import java.util.Locale;
import java.util.function.LongSupplier;

/** Shows how far a long job is. A short one shows nothing, and a log file gets a line only now and then. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;
    private static final long INITIAL_DELAY = Duration.ofMillis(1500).toNanos();
    private static final long BETWEEN_REDRAWS = Duration.ofMillis(100).toNanos();
    private static final long BETWEEN_LOG_LINES = Duration.ofSeconds(10).toNanos();

    private final Terminal terminal;
    private final String label;
    private final LongSupplier nanoClock;
    private final long start;
    private long due;

    public ProgressBar(Terminal terminal, String label, LongSupplier nanoClock) {
        this.terminal = terminal;
        this.label = label;
        this.nanoClock = nanoClock;
        start = nanoClock.getAsLong();
        due = INITIAL_DELAY;
    }

    /** Reports the share that is done, from 0 to 1. */
    public void show(double done) {
        long elapsed = nanoClock.getAsLong() - start;
        if (elapsed < due || !(done > 0 && done < 1)) {
            return;
        }
        due = elapsed + (terminal.canRedraw() ? BETWEEN_REDRAWS : BETWEEN_LOG_LINES);
        int filled = (int) (done * WIDTH);
        long secondsLeft = (long) Math.ceil(elapsed / 1e9 * (1 - done) / done);
        terminal.status(String.format(
                Locale.ROOT,
                "%s [%s%s] %3d%%  %d:%02d left",
                label,
                "#".repeat(filled),
                "-".repeat(WIDTH - filled),
                (int) (done * 100),
                secondsLeft / 60,
                secondsLeft % 60));
    }

    @Override
    public void close() {
        terminal.clearStatus();
    }
}
