package dev.carom.views.internal.form;

import javafx.util.Duration;

/**
 * Throttles a panel during a run. It waits for a pulse that brings a new frame, since a change in any other would cost a pass
 * over the whole window of its own.
 */
public final class Pace {
    /** With no frame for so many intervals, it waits no longer. */
    private static final int PATIENCE = 3;

    private final long intervalNanos;
    private long refreshedAt;
    private boolean hasFrame;

    public Pace(Duration interval) {
        intervalNanos = (long) (interval.toMillis() * 1e6);
    }

    public void frameArrived() {
        hasFrame = true;
    }

    /** Tells whether to refresh in this pulse, and if so starts the next interval. */
    public boolean isDue(long now, boolean isUrgent) {
        boolean isDue = isUrgent || now - refreshedAt >= (hasFrame ? 1 : PATIENCE) * intervalNanos;
        hasFrame = false;
        refreshedAt = isDue ? now : refreshedAt;
        return isDue;
    }
}
