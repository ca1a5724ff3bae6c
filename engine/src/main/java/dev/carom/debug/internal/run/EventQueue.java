package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickEvents;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/**
 * Carries events to the window in order, so that a skipped frame loses none. A tick's contacts travel as one batch of
 * numbers, and become objects only when they are read. When too many wait, contacts are left out and counted. Nothing
 * else ever is.
 */
final class EventQueue {
    private static final int MAX_CONTACT_EVENTS = 50_000;

    /** Each batch keeps its tick's name table alive, so their number is limited too. */
    private static final int MAX_CONTACT_BATCHES = 10_000;

    /** Marks the kind of a contact whose second side is a trigger. */
    private static final int OF_TRIGGER = 1 << 8;

    private Deque<Consumer<Consumer<DebugEvent>>> entries = new ArrayDeque<>();
    private int contactEvents;
    private int contactBatches;
    private long leftOut;
    private long lastTickLeftOut;
    private volatile long latestTick;

    synchronized void add(DebugEvent event) {

        entries.add(reader -> reader.accept(event));
    }

    /** Adds a tick's events. */
    void add(long tick, TickEvents events, NameCache.NameResolver names, LongPredicate isTrigger) {
        latestTick = tick;
        int[] kinds = new int[Math.min(events.count, room())];
        long[] keys = new long[2 * kinds.length];
        List<DebugEvent> others = new ArrayList<>();
        int count = 0;
        for (int at = 0; at < events.count; at++) {
            if (events.kinds[at] >= TickEvents.DEATH) {
                others.add(names.event(tick, events.kinds[at], events.first[at], events.second[at]));
            } else if (count < kinds.length) {
                boolean inSecond = isTrigger.test(events.second[at]);
                boolean inFirst = !inSecond && isTrigger.test(events.first[at]);
                kinds[count] = events.kinds[at] | (inFirst || inSecond ? OF_TRIGGER : 0);
                keys[2 * count] = inFirst ? events.second[at] : events.first[at];
                keys[2 * count++ + 1] = inFirst ? events.first[at] : events.second[at];
            }
        }
        leaveOut(tick, events.count - others.size() - count);
        if (count > 0) {
            add(tick, Arrays.copyOf(kinds, count), keys, names);
        }
        others.forEach(this::add);
    }

    /** Adds a notice from a thread that does not know the tick. */
    void addNotice(String text) {
        add(DebugEvent.of(latestTick, DebugEvent.Kind.NOTICE, text));
    }

    private synchronized int room() {
        return contactBatches >= MAX_CONTACT_BATCHES ? 0 : MAX_CONTACT_EVENTS - contactEvents;
    }

    private synchronized void leaveOut(long tick, int count) {
        leftOut += count;
        lastTickLeftOut = count > 0 ? tick : lastTickLeftOut;
    }

    private synchronized void add(long tick, int[] kinds, long[] keys, NameCache.NameResolver resolver) {
        contactBatches++;
        contactEvents += kinds.length;
        entries.add(reader -> {
            for (int at = 0; at < kinds.length; at++) {
                DebugEvent event = resolver.event(tick, kinds[at] & ~OF_TRIGGER, keys[2 * at], keys[2 * at + 1]);
                reader.accept((kinds[at] & OF_TRIGGER) == 0 ? event : ofTrigger(event));
            }
        });
    }

    private static DebugEvent ofTrigger(DebugEvent contact) {
        DebugEvent.Kind kind = contact.kind() == DebugEvent.Kind.BEGIN ? DebugEvent.Kind.ENTER : DebugEvent.Kind.LEAVE;
        return new DebugEvent(contact.tick(), kind, contact.subjects(), contact.names(), "");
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
        contactBatches = 0;
        leftOut = 0;
        return all;
    }
}
