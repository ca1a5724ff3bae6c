package dev.carom.debug.internal.run;

import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.inquiry.Condition;
import dev.carom.debug.internal.inquiry.Watcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conditions on which a run pauses. */
final class Breakpoints {
    private List<Condition> conditions = List.of();
    private @Nullable Watcher watcher;

    /**
     * Replaces the conditions.
     *
     * @throws IllegalArgumentException if one names a layer that does not exist
     */
    void set(List<Condition> next, Timeline timeline) {
        watcher = primed(next, timeline);
        conditions = next;
    }

    /** Says that the next tick does not follow the last that was looked at. */
    void jumped() {
        watcher = null;
    }

    /** Returns a watcher that has seen the tick in view. Ask before an edit, so that an edit can pass a limit. */
    Watcher ready(Timeline timeline) {
        if (watcher == null) {
            watcher = primed(conditions, timeline);
        }
        return watcher;
    }

    private static Watcher primed(List<Condition> conditions, Timeline timeline) {
        Watcher primed = new Watcher(conditions);
        if (!conditions.isEmpty()) {
            primed.look(timeline.moment());
        }
        return primed;
    }
}
