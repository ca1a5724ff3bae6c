package dev.carom.debug.internal.history;

import dev.carom.debug.internal.frame.RunStatus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The histories of a simulation's runs, under one memory budget. A run ends when the game restarts or loads a state. */
final class RunHistories {
    private static final int MAX_FINISHED_RUNS = 100;

    long budget;

    /** The run that is going on. */
    TickHistory latest;

    TickHistory shown;

    private final List<TickHistory> finished = new ArrayList<>();
    private int droppedRuns;

    RunHistories(long tick, long budget) {
        this.budget = budget;
        latest = new TickHistory(tick);
        shown = latest;
    }

    RunStatus.Runs numbers() {
        int last = droppedRuns + finished.size() + 1;
        return new RunStatus.Runs(
                droppedRuns + 1, shown == latest ? last : droppedRuns + finished.indexOf(shown) + 1, last);
    }

    long byteSize() {
        return latest.byteSize() + finishedBytes();
    }

    private long finishedBytes() {
        return finished.stream().mapToLong(TickHistory::byteSize).sum();
    }

    /** Replaces the latest history with an empty one. */
    void reset(long tick) {
        latest = new TickHistory(tick);
        shown = latest;
    }

    /** Keeps the latest run as a finished one. Returns whether that dropped the first run ever. */
    boolean finishLatest() {
        boolean hadAll = droppedRuns == 0;
        finished.add(latest);
        fitFinished();
        return hadAll && droppedRuns > 0;
    }

    void show(int number) {
        shown = number == numbers().last() ? latest : finished.get(number - droppedRuns - 1);
        if (shown == latest) {
            fitFinished();
        }
    }

    /** Fits the run in view into what the others leave of the budget. */
    void fitShown(long inView, long origin) {
        shown.fit(budget - (byteSize() - shown.byteSize()), inView, origin);
    }

    /** Fits the finished runs into half the budget: first by thinning their keyframes, then by dropping the oldest. */
    private void fitFinished() {
        while (finishedBytes() > budget / 2 && finished.size() > 1) {
            TickHistory densest = Collections.max(finished, Comparator.comparingInt(TickHistory::keyframeCount));
            if (!densest.thin(densest.last(), densest.last())) {
                dropOldest();
            }
        }
        finished.forEach(run -> run.fit(budget / 2, run.last(), run.last()));
        while (finished.size() > MAX_FINISHED_RUNS || finished.stream().anyMatch(run -> run.keyframeCount() == 0)) {
            dropOldest();
        }
    }

    private void dropOldest() {
        finished.remove(0);
        droppedRuns++;
    }
}
