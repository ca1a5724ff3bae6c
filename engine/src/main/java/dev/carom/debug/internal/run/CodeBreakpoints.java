package dev.carom.debug.internal.run;

import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.ConditionMatcher;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.tick.TickView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The breakpoints that a game sets from its own code. They look only at ticks that run for the first time. */
final class CodeBreakpoints {
    private record Watch(ConditionMatcher matcher, Consumer<Finding> action) {}

    private final List<Watch> watches = new ArrayList<>();

    /** Why a system has asked to pause after the tick that is running. */
    private Optional<String> requested = Optional.empty();

    void add(Condition condition, Consumer<Finding> action) {
        watches.add(new Watch(new ConditionMatcher(List.of(condition)), action));
    }

    void requestPause(String reason) {
        requested = requested.or(() -> Optional.of(reason));
    }

    /** Drops what systems asked for while past ticks ran again. */
    void beforeTick() {
        requested = Optional.empty();
    }

    /** Runs the actions whose conditions a new tick meets, and returns the reason to pause if one was asked for. */
    Optional<String> afterNewTick(TickView view) {
        for (Watch watch : List.copyOf(watches)) {
            watch.matcher.match(view).ifPresent(watch.action);
        }
        return requested;
    }
}
