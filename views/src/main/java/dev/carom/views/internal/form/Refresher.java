package dev.carom.views.internal.form;

import dev.carom.views.internal.session.Session;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;

/**
 * Coalesces requests to refresh a panel into one for each pulse, and only while it shows. During a run it is
 * throttled.
 */
public final class Refresher {
    private final ObservableValue<Boolean> shown;
    private final AnimationTimer timer;
    private boolean isUrgent;

    /** Makes a refresher that follows the document, the selection and the mode at once, and frames at a pace. */
    public Refresher(Session session, ObservableValue<Boolean> shown, Duration interval, Runnable refresh) {
        this.shown = shown;
        Pace pace = new Pace(interval);
        timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (pace.isDue(
                        now, isUrgent || !session.playback().runningProperty().get())) {
                    stop();
                    isUrgent = false;
                    refresh.run();
                }
            }
        };
        alsoOn(
                session.document().sceneProperty(),
                session.selection().selectedProperty(),
                session.playback().modeProperty(),
                shown);
        session.feed().frameProperty().addListener((source, old, frame) -> {
            pace.frameArrived();
            schedule();
        });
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
