package dev.carom.views.internal.shell;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.views.internal.session.Job;
import dev.carom.views.internal.session.Session;
import org.jspecify.annotations.Nullable;

/** Shows the simulation thread's errors as notices, and its long seeks as a job. */
final class RunReports {
    private final Session session;
    private @Nullable Job walk;

    private @Nullable Job opening;

    private RunReports(Session session) {
        this.session = session;
    }

    static void install(Session session) {
        RunReports reports = new RunReports(session);
        session.feed().onEvents(events -> events.forEach(reports::tell));
        session.playback().targetProperty().addListener((source, old, target) -> reports.awaitFirstFrame(target));
        session.feed().frameProperty().addListener((source, old, frame) -> reports.follow(frame.status()));
    }

    private void tell(DebugEvent event) {
        switch (event.kind()) {
            case ERROR -> session.notices().error(event.text());
            case NOT_FINITE -> session.notices().warn(event.text());
            case NOTICE -> {
                // The one that is about a body tells of a changed past, which has a card of its own.
                if (event.subjects().isEmpty()) {
                    session.notices().info(event.text());
                }
            }
            default -> {}
        }
    }

    private void awaitFirstFrame(@Nullable Target target) {
        endOpening();
        if (target != null) {
            opening = session.work()
                    .track(
                            target.can(Ability.STEP) && !target.can(Ability.DOCUMENT)
                                    ? "Waiting for the game"
                                    : "Building the world");
        }
    }

    private void endOpening() {
        if (opening != null) {
            session.work().finish(opening);
            opening = null;
        }
    }

    private void follow(RunStatus status) {
        endOpening();
        if (status.mode() == RunStatus.Mode.SEEKING) {
            if (walk == null) {
                walk = session.work()
                        .track("Replaying the history", () -> session.playback().send(Command.Transport.PAUSE));
            }
            walk.report(status.progress());
        } else if (walk != null) {
            session.work().finish(walk);
            walk = null;
        }
    }
}
