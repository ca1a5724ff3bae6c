package dev.carom.views.internal.form;

import dev.carom.views.internal.session.Session;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;

/**
 * Brings a panel up to date before the next picture, once however often it is asked, and only while the panel shows.
 * While time runs it waits a little between refreshes, since nobody reads sixty numbers a second.
 */
public final class Refresher {
    private final ObservableValue<Boolean> shown;
    private final AnimationTimer timer;
    private boolean isUrgent;
    private long refreshedAt;

    /** Makes a refresher that follows the document, the selection and the mode at once, and frames at a pace. */
    public Refresher(Session session, ObservableValue<Boolean> shown, Duration pace, Runnable refresh) {
        this.shown = shown;
        long paceNanos = (long) (pace.toMillis() * 1e6);
        timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (isUrgent || !session.playback().runningProperty().get() || now - refreshedAt >= paceNanos) {
                    stop();
                    isUrgent = false;
                    refreshedAt = now;
                    refresh.run();
                }
            }
        };
        alsoOn(
                session.document().sceneProperty(),
                session.selection().selectedProperty(),
                session.playback().modeProperty(),
                shown);
        session.feed().frameProperty().addListener((source, old, frame) -> schedule());
        request();
    }

    /** Also refreshes when one of these changes. */
    public void alsoOn(ObservableValue<?>... inputs) {
        Stream.of(inputs).forEach(input -> input.subscribe((old, now) -> request()));
    }

    public void request() {
        isUrgent = true;
        schedule();
    }

    private void schedule() {
        if (shown.getValue()) {
            timer.start();
        }
    }
}
