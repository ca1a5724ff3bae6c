package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.history.Timeline;

/** Takes the view to other ticks of the history. In the editor, the simulation may lag behind: see {@link PassedFrames}. */
final class Seeker {
    private final Mailbox mailbox;
    private final TimelineHolder source;
    private final PlaybackState playback;
    private final Publisher publisher;
    private final TimelineScanner scanner;
    private final PassedFrames passed = new PassedFrames();

    Seeker(
            Mailbox mailbox,
            TimelineHolder source,
            PlaybackState playback,
            Publisher publisher,
            TimelineScanner scanner) {
        this.mailbox = mailbox;
        this.source = source;
        this.playback = playback;
        this.publisher = publisher;
        this.scanner = scanner;
    }

    long tickInView() {
        return passed.shown().map(Frame::tick).orElseGet(source.timeline()::tick);
    }

    /** Goes to the nearest tick that the history has. */
    void seek(long wanted) {
        Timeline timeline = source.timeline();
        long target = Math.max(timeline.first(), Math.min(wanted, timeline.last()));
        long left = tickInView();
        boolean isStepBack = target == left - 1;
        passed.keepOnly(playback.revision(), mailbox.request());
        if (passed.show(target)) {
            return;
        }
        passed.clear();
        // A game's own world must be where the window says, and the ghosts of an old future take a simulation of their
        // own.
        boolean mayLag = mailbox.can(Ability.DOCUMENT) && source.live().whatIf().isEmpty();
        int count = isStepBack && mayLag ? PassedFrames.wanted(timeline.view().statistics()) : 0;

        scanner.seek(timeline, left, target, view -> {
            if (view.tick() < target && view.tick() >= target - count) {
                passed.add(publisher.captureToKeep(source));
            }
        });
    }

    /** Brings the simulation to the tick in view. */
    void catchUp() {
        if (playback.isPlaying()) {
            passed.clear();
        }
        try {
            passed.takeShownTick().ifPresent(source.timeline()::goTo);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            playback.halt(e);
        }
    }

    /** Publishes the frame of the tick in view. */
    void publish() {
        if (publisher.hasNewRequest() || playback.isPlaying()) {
            catchUp();
        }
        passed.shown()
                .ifPresentOrElse(
                        frame -> mailbox.frames.publish(frame.withStatus(playback.statusAt(frame.tick()))),
                        () -> publisher.publish(source, playback::status));
    }
}
