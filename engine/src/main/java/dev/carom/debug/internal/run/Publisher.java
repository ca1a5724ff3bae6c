package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.Status;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.history.Trails;
import dev.carom.debug.internal.history.WhatIf;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.physics.ColliderId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tells the window what a run does: frames, and each tick's events once. */
final class Publisher {
    private final Mailbox mailbox;
    private final FrameBuilder frames = new FrameBuilder();
    private final Chronicle chronicle;
    private final Trails trails = new Trails();
    /** A recording is entered anywhere, so its ticks are logged in any order. */
    private final TickSet logged = new TickSet();

    private Interest shown = Interest.NOTHING;
    private List<ColliderId> trailed = List.of();

    Publisher(Mailbox mailbox) {
        this.mailbox = mailbox;
        chronicle = new Chronicle(mailbox.events);
    }

    /** Notes a tick that the run passes through. */
    void pass(Moment moment) {
        trails.note(moment);
    }

    /** Logs a tick's events, unless they are in the log already. */
    void log(Moment moment) {
        if (mailbox.isViewed() && logged.add(moment.tick())) {
            chronicle.write(moment);
        }
    }

    /** Takes back all that was told of the ticks after one. */
    void rewrite(long tick) {
        trails.dropAfter(tick);
        logged.removeAfter(tick);
        chronicle.takeBack(tick);
        mailbox.events.add(DebugEvent.of(tick, DebugEvent.Kind.REWRITTEN, ""));
    }

    boolean hasNewInterest() {
        return !mailbox.interest().equals(shown);
    }

    void publish(Timeline timeline, Optional<WhatIf> whatIf, Supplier<Status> status) {
        String known = frames.navigationProblem();
        mailbox.frames.publish(timeline.guarded(() -> capture(timeline, whatIf, status)));
        if (!frames.navigationProblem().isEmpty() && !frames.navigationProblem().equals(known)) {
            mailbox.events.add(DebugEvent.of(timeline.tick(), DebugEvent.Kind.NOTICE, frames.navigationProblem()));
        }
    }

    private Frame capture(Timeline timeline, Optional<WhatIf> whatIf, Supplier<Status> status) {
        shown = mailbox.interest();
        whatIf.ifPresent(WhatIf::prepare);
        Moment moment = timeline.moment();
        FrameExchange.Buffers buffers = mailbox.frames.claim();
        FrameBuilder.fill(moment, shown, buffers);
        Overlays overlays = new Overlays(
                List.of(),
                Optional.empty(),
                List.of(),
                trails(moment, whatIf),
                whatIf.map(old -> old.ghosts(buffers.bodies())).orElse(List.of()),
                whatIf.flatMap(WhatIf::difference));
        return frames.build(moment, timeline.loaded(), shown, buffers, status.get(), overlays);
    }

    private List<Overlays.Trail> trails(Moment moment, Optional<WhatIf> whatIf) {
        trailed = !shown.wants(Interest.Part.TRAILS)
                ? List.of()
                : Stream.concat(whatIf.flatMap(WhatIf::firstToDiffer).stream(), shown.watched().stream())
                        .filter(id -> !id.isRegistryStatic())
                        .distinct()
                        .limit(Trails.MAX_BODIES)
                        .toList();
        trails.follow(trailed);
        trails.note(moment);
        List<Overlays.Trail> all = new ArrayList<>(trails.at(moment.tick(), false));
        whatIf.ifPresent(old -> all.addAll(old.trails(trailed)));
        return List.copyOf(all);
    }
}
