package dev.carom.debug.internal.run;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A set of ticks, kept as stretches, so that a long run costs no more than a short one. */
final class TickSet {
    /** The last tick of each stretch, by its first. */
    private final NavigableMap<Long, Long> stretches = new TreeMap<>();

    /** Adds a tick, and tells whether it is new. */
    boolean add(long tick) {
        Map.Entry<Long, Long> before = stretches.floorEntry(tick);
        if (before != null && before.getValue() >= tick) {
            return false;
        }
        if (before != null && before.getValue() == tick - 1) {
            stretches.put(before.getKey(), tick);
        } else {
            stretches.put(tick, tick);
        }
        return true;
    }

    void removeAfter(long tick) {
        stretches.tailMap(tick, false).clear();
        stretches.replaceAll((first, last) -> Math.min(last, tick));
    }
}
