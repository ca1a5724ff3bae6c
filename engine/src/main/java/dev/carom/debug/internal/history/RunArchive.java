package dev.carom.debug.internal.history;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** The histories of a game's finished runs, numbered from 1. A run ends when the game restarts or loads a state. */
final class RunArchive {
    private static final int MAX_RUNS = 100;

    private final Deque<TickHistory> runs = new ArrayDeque<>();
    private int nextNumber = 1;

    /** Returns the number of the oldest run that is kept. */
    int firstNumber() {
        return nextNumber - runs.size();
    }

    /** Returns the number of the run that is still going on. */
    int nextNumber() {
        return nextNumber;
    }

    TickHistory get(int number) {
        return List.copyOf(runs).get(number - firstNumber());
    }

    long byteSize() {
        return runs.stream().mapToLong(TickHistory::byteSize).sum();
    }

    void add(TickHistory run) {
        runs.add(run);
        nextNumber++;
    }

    /** Thins the keyframes to fit a budget, and only then drops the oldest runs. Returns whether it dropped any. */
    boolean fit(long budget) {
        int before = runs.size();
        while (!runs.isEmpty()
                && (byteSize() > budget
                        || runs.size() > MAX_RUNS
                        || !runs.stream().allMatch(TickHistory::hasKeyframes))) {
            TickHistory densest = Collections.max(runs, Comparator.comparingInt(TickHistory::keyframeCount));
            if (byteSize() <= budget || !densest.thin(densest.last(), densest.last())) {
                TickHistory oldest = runs.remove();
                if (runs.isEmpty()) {
                    // The end of the only run is worth keeping without its start.
                    oldest.fit(budget, oldest.last(), oldest.last());
                    if (oldest.hasKeyframes() && oldest.byteSize() <= budget) {
                        runs.add(oldest);
                    }
                }
            }
        }
        return runs.size() < before;
    }
}
