package dev.carom.debug.internal.run;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A set of ticks, kept as ranges, so that a long run costs no more than a short one. */
final class TickSet {
    /** The last tick of each range, by its first. */
    private final NavigableMap<Long, Long> ranges = new TreeMap<>();

    /** Adds a tick, and tells whether it is new. */
    boolean add(long tick) {
        Map.Entry<Long, Long> before = ranges.floorEntry(tick);
        if (before != null && before.getValue() >= tick) {
            return false;
        }
        if (before != null && before.getValue() == tick - 1) {
            ranges.put(before.getKey(), tick);
        } else {
            ranges.put(tick, tick);
        }
        return true;
    }

    void removeAfter(long tick) {
        ranges.tailMap(tick, false).clear();
        ranges.replaceAll((first, last) -> Math.min(last, tick));
    }
}
