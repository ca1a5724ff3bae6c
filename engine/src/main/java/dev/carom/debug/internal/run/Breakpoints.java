package dev.carom.debug.internal.run;

import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.ConditionMatcher;
import dev.carom.debug.internal.history.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conditions on which a run pauses. */
final class Breakpoints {
    private List<Condition> conditions = List.of();
    private @Nullable ConditionMatcher matcher;

    /**
     * Replaces the conditions.
     *
     * @throws IllegalArgumentException if one names a layer that does not exist
     */
    void set(List<Condition> next, Timeline timeline) {
        matcher = primed(next, timeline);
        conditions = next;
    }

    boolean isEmpty() {
        return conditions.isEmpty();
    }

    /** Resets the matcher after a jump in time. */
    void jumped() {
        matcher = null;
    }

    /** Returns a matcher that has seen the tick in view. Call it before an edit, so that the edit can trigger a limit. */
    ConditionMatcher ready(Timeline timeline) {
        if (matcher == null) {
            matcher = primed(conditions, timeline);
        }
        return matcher;
    }

    private static ConditionMatcher primed(List<Condition> conditions, Timeline timeline) {
        ConditionMatcher primed = new ConditionMatcher(conditions);
        if (!conditions.isEmpty()) {
            primed.match(timeline.view());
        }
        return primed;
    }
}
