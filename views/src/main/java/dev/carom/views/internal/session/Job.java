package dev.carom.views.internal.session;

import java.util.concurrent.CancellationException;

/** One piece of long work. Any thread may report on it or cancel it. */
public final class Job {
    /** The progress of a job that cannot tell how far it is. */
    private static final double UNKNOWN = -1;

    private final String title;
    private final boolean cancellable;
    private final Runnable onCancel;
    private volatile double progress = UNKNOWN;
    private volatile boolean cancelled;

    Job(String title, boolean cancellable, Runnable onCancel) {
        this.title = title;
        this.cancellable = cancellable;
        this.onCancel = onCancel;
    }

    public String title() {
        return title;
    }

    /** Returns a fraction from 0 to 1, or {@link #UNKNOWN}. */
    public double progress() {
        return progress;
    }

    public void report(double fraction) {
        progress = fraction;
    }

    public boolean isCancellable() {
        return cancellable;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Ends the calling work with a {@link CancellationException} if it is no longer wanted. */
    public void stopIfCancelled() {
        if (cancelled) {
            throw new CancellationException(title);
        }
    }

    void cancel() {
        cancelled = true;
        onCancel.run();
    }
}
