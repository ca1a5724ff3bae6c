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
 * The events of the run on show. Each topic keeps its own latest, so that a flood of contacts pushes out no death. Those
 * of watched bodies are kept apart too, so that one ball can be followed through a crowd.
 */
final class EventLog {
    static final int MOST_OF_A_TOPIC = 20_000;

    private final Map<Topic, Shelf> shelves = new EnumMap<>(Topic.class);
    private long changes;

    private static final class Shelf {
        final Deque<Line> others = new ArrayDeque<>();
        final Deque<Line> watched = new ArrayDeque<>();
        long forgotten;
    }

    void add(List<DebugEvent> events, Set<ColliderId> watched) {
        for (DebugEvent event : events) {
            changes++;
            if (event.kind() == DebugEvent.Kind.REWRITTEN) {
                takeBack(event.tick());
                continue;
            }
            Shelf shelf = shelf(Topic.of(event.kind()));
            Deque<Line> lines =
                    watched.isEmpty() || Collections.disjoint(watched, event.subjects()) ? shelf.others : shelf.watched;
            lines.addLast(new Line(changes, event));
            if (lines.size() > MOST_OF_A_TOPIC) {
                lines.removeFirst();
                shelf.forgotten++;
            }
        }
    }

    /** Returns a number that goes up with each change. */
    long changes() {
        return changes;
    }

    int count(Topic topic) {
        return shelf(topic).others.size() + shelf(topic).watched.size();
    }

    /** Returns how many early lines made room for later ones. */
    long forgotten(Topic topic) {
        return shelf(topic).forgotten;
    }

    /** Returns a copy of some topics' lines, topic by topic. */
    List<Line> lines(Set<Topic> topics) {
        List<Line> lines = new ArrayList<>();
        for (Topic topic : topics) {
            lines.addAll(shelf(topic).others);
            lines.addAll(shelf(topic).watched);
        }
        return lines;
    }

    private void takeBack(long tick) {
        if (tick < 0) {
            shelves.clear();
        }
        // An edit made in a tick acts on the next, so it goes with that.
        shelves.forEach((topic, shelf) -> {
            Predicate<Line> isLater = line -> line.tick() + (topic == Topic.EDITS ? 1 : 0) > tick;
            shelf.others.removeIf(isLater);
            shelf.watched.removeIf(isLater);
        });
    }

    private Shelf shelf(Topic topic) {
        return shelves.computeIfAbsent(topic, unused -> new Shelf());
    }
}
