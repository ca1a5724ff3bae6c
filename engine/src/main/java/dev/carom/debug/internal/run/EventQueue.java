package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.moment.Happenings;
import dev.carom.debug.internal.moment.NameCache;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * Carries events to the window in order, so that a skipped frame loses none. A tick's contacts travel as one batch of
 * numbers, and become objects only when they are read.
 */
final class EventQueue {
    private static final int MAX_CONTACT_EVENTS = 50_000;
    private static final int MAX_ENTRIES = 10_000;

    private Deque<Consumer<Consumer<DebugEvent>>> entries = new ArrayDeque<>();
    private int contactEvents;
    private long leftOut;
    private long lastTickLeftOut;

    synchronized void add(DebugEvent event) {
        if (entries.size() >= 2 * MAX_ENTRIES) {
            entries.remove();
            leaveOut(event.tick(), 1);
        }
        entries.add(reader -> reader.accept(event));
    }

    /** Adds a tick's events. When too many wait, those of contacts are left out, but deaths and the like never are. */
    void add(long tick, Happenings events, NameCache.Roll names) {
        if (events.count > 0) {
            int room = room();
            int[] kinds = new int[events.count];
            long[] keys = new long[2 * events.count];
            int count = 0;
            for (int at = 0; at < events.count; at++) {
                if (count < room || events.kinds[at] >= Happenings.DEATH) {
                    kinds[count] = events.kinds[at];
                    keys[2 * count] = events.first[at];
                    keys[2 * count++ + 1] = events.second[at];
                }
            }
            leaveOut(tick, events.count - count);
            if (count > 0) {
                add(tick, Arrays.copyOf(kinds, count), Arrays.copyOf(keys, 2 * count), names);
            }
        }
        events.hits.forEach(hit -> add(DebugEvent.of(tick, DebugEvent.Kind.PLAYER_HIT, hit)));
    }

    private synchronized int room() {
        return entries.size() >= MAX_ENTRIES ? 0 : MAX_CONTACT_EVENTS - contactEvents;
    }

    private synchronized void leaveOut(long tick, int count) {
        leftOut += count;
        lastTickLeftOut = count > 0 ? tick : lastTickLeftOut;
    }

    private synchronized void add(long tick, int[] kinds, long[] keys, NameCache.Roll roll) {
        if (entries.size() >= MAX_ENTRIES) {
            leaveOut(tick, kinds.length);
            return;
        }
        contactEvents += kinds.length;
        entries.add(reader -> {
            for (int at = 0; at < kinds.length; at++) {
                reader.accept(roll.event(tick, kinds[at], keys[2 * at], keys[2 * at + 1]));
            }
        });
    }

    void drain(Consumer<DebugEvent> reader) {
        takeAll().forEach(entry -> entry.accept(reader));
    }

    private synchronized Deque<Consumer<Consumer<DebugEvent>>> takeAll() {
        if (leftOut > 0) {
            String text = leftOut + " events came faster than they were read, and are left out of the log";
            DebugEvent notice = DebugEvent.of(lastTickLeftOut, DebugEvent.Kind.NOTICE, text);
            entries.add(reader -> reader.accept(notice));
        }
        Deque<Consumer<Consumer<DebugEvent>>> all = entries;
        entries = new ArrayDeque<>();
        contactEvents = 0;
        leftOut = 0;
        return all;
    }
}
