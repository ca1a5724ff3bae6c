package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.history.ReplacedFuture;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.history.Trails;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.physics.ColliderId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Sends the window frames, and each tick's events once. */
final class Publisher {
    private final Mailbox mailbox;
    private final FrameBuilder frames = new FrameBuilder();
    private final EventLogBuilder eventLog;
    private final Trails trails = new Trails();
    /** A recording is entered anywhere, so its ticks are logged in any order. */
    private final TickSet logged = new TickSet();

    private FrameRequest shown = FrameRequest.NOTHING;

    Publisher(Mailbox mailbox) {
        this.mailbox = mailbox;
        eventLog = new EventLogBuilder(mailbox.events);
    }

    /** Notes a tick that the run passes through. */
    void pass(TickView view) {
        trails.note(view);
    }

    /** Logs a tick's events, unless they are in the log already. */
    void log(TickView view) {
        if (mailbox.isViewed() && logged.add(view.tick())) {
            eventLog.write(view);
        }
    }

    /** Invalidates the events and trails after a tick. */
    void rewrite(long tick) {
        trails.dropAfter(tick);
        logged.removeAfter(tick);
        eventLog.takeBack(tick);
        mailbox.events.add(DebugEvent.of(tick, DebugEvent.Kind.REWRITTEN, ""));
    }

    boolean hasNewRequest() {
        return !mailbox.request().equals(shown);
    }

    void publish(TimelineHolder source, Supplier<RunStatus> status) {
        Timeline timeline = source.timeline();
        String known = frames.navigationProblem();
        mailbox.frames.publish(timeline.guarded(() -> capture(source, status, mailbox.frames::claim)));
        if (!frames.navigationProblem().isEmpty() && !frames.navigationProblem().equals(known)) {
            mailbox.events.add(DebugEvent.of(timeline.tick(), DebugEvent.Kind.NOTICE, frames.navigationProblem()));
        }
    }

    /** Makes a frame with buffers of its own, and a status that tells only its tick. */
    Frame captureToKeep(TimelineHolder source) {
        RunStatus status =
                RunStatus.still(RunStatus.Mode.PAUSED, source.timeline().tick(), 0, "");
        return capture(source, () -> status, FrameExchange.Buffers::empty);
    }

    private Frame capture(TimelineHolder source, Supplier<RunStatus> status, Supplier<FrameExchange.Buffers> space) {
        Timeline timeline = source.timeline();
        Optional<ReplacedFuture> whatIf = source.ifLive().flatMap(LiveRun::whatIf);
        shown = mailbox.request();
        whatIf.ifPresent(ReplacedFuture::prepare);
        TickView view = timeline.view();
        FrameExchange.Buffers buffers = space.get();
        FrameBuilder.fill(view, shown, buffers);
        List<Overlays.Ghost> ghosts = whatIf.map(old -> old.ghosts(buffers.bodies()))
                .or(() -> source.follower().map(Follower::ghosts))
                .orElse(List.of());
        return frames.build(
                view,
                timeline.loaded(),
                shown,
                buffers,
                status.get(),
                trails(view, whatIf),
                ghosts,
                whatIf.flatMap(ReplacedFuture::difference));
    }

    private List<Overlays.Trail> trails(TickView view, Optional<ReplacedFuture> whatIf) {
        List<ColliderId> trailed = !shown.wants(FrameRequest.Part.TRAILS)
                ? List.of()
                : Stream.concat(whatIf.flatMap(ReplacedFuture::firstToDiffer).stream(), shown.watched().stream())
                        .filter(id -> !id.isRegistryStatic())
                        .distinct()
                        .limit(Trails.MAX_BODIES)
                        .toList();
        trails.follow(trailed);
        trails.note(view);
        List<Overlays.Trail> all = new ArrayList<>(trails.at(view.tick(), false));
        whatIf.ifPresent(old -> all.addAll(old.trails(trailed)));
        return List.copyOf(all);
    }
}
