package dev.carom.views.internal.tabs.events;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.physics.ColliderId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The event log, with one bounded buffer for each category, so that a flood of contacts evicts no death. Events of
 * watched bodies have buffers of their own.
 */
final class EventLog {
    static final int MAX_OF_A_TOPIC = 20_000;

    private final Map<EventCategory, Bucket> shelves = new EnumMap<>(EventCategory.class);
    private long changes;

    private static final class Bucket {
        final Deque<EventLine> others = new ArrayDeque<>();
        final Deque<EventLine> watched = new ArrayDeque<>();
        long forgotten;
    }

    void add(List<DebugEvent> events, Set<ColliderId> watched) {
        for (DebugEvent event : events) {
            changes++;
            if (event.kind() == DebugEvent.Kind.REWRITTEN) {
                takeBack(event.tick());
                continue;
            }
            Bucket bucket = bucket(EventCategory.of(event.kind()));
            Deque<EventLine> lines = watched.isEmpty() || Collections.disjoint(watched, event.subjects())
                    ? bucket.others
                    : bucket.watched;
            lines.addLast(new EventLine(changes, event));
            if (lines.size() > MAX_OF_A_TOPIC) {
                lines.removeFirst();
                bucket.forgotten++;
            }
        }
    }

    /** Returns a number that goes up with each change. */
    long changes() {
        return changes;
    }

    int count(EventCategory category) {
        return bucket(category).others.size() + bucket(category).watched.size();
    }

    /** Returns how many early lines made room for later ones. */
    long forgotten(EventCategory category) {
        return bucket(category).forgotten;
    }

    /** Returns a copy of some topics' lines, topic by topic. */
    List<EventLine> lines(Set<EventCategory> topics) {
        List<EventLine> lines = new ArrayList<>();
        for (EventCategory category : topics) {
            lines.addAll(bucket(category).others);
            lines.addAll(bucket(category).watched);
        }
        return lines;
    }

    private void takeBack(long tick) {
        if (tick < 0) {
            shelves.clear();
        }
        // An edit made in a tick acts on the next, so it goes with that.
        shelves.forEach((category, bucket) -> {
            Predicate<EventLine> isLater = line -> line.tick() + (category == EventCategory.EDITS ? 1 : 0) > tick;
            bucket.others.removeIf(isLater);
            bucket.watched.removeIf(isLater);
        });
    }

    private Bucket bucket(EventCategory category) {
        return shelves.computeIfAbsent(category, unused -> new Bucket());
    }
}
