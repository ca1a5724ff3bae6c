package dev.carom.debug.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickEvents;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EventQueueTest {
    @Test
    void aFloodOfContactsIsCappedAndCountedButLosesNoDeath() {
        EventQueue queue = new EventQueue();
        TickEvents events = new TickEvents();
        for (int contact = 0; contact < 30_000; contact++) {
            events.add(TickEvents.BEGIN, ColliderKeys.ofEntity(contact, 1), ColliderKeys.ofStatic(1));
        }
        events.add(TickEvents.DEATH, ColliderKeys.ofEntity(7, 1), 0);
        NameCache.NameResolver names = new NameCache.NameResolver(
                NameTable.NONE, NameTable.NONE, Map.of(ColliderKeys.ofEntity(7, 1), "seven"));
        for (long tick = 1; tick <= 3; tick++) {
            queue.add(tick, events, names, key -> false);
        }
        List<DebugEvent> read = new ArrayList<>();
        queue.drain(read::add);

        assertThat(read).extracting(DebugEvent::tick).isSorted();
        assertThat(read.stream().filter(event -> event.text().equals("seven dies")))
                .hasSize(3);
        long kept = read.stream()
                .filter(event -> event.kind() == DebugEvent.Kind.BEGIN)
                .count();
        assertThat(kept).isBetween(30_000L, 50_000L);
        assertThat(read.get(read.size() - 1).text()).startsWith((90_000 - kept) + " events");
    }

    @Test
    void aReaderThatStallsForManyTicksLosesNoDeath() {
        EventQueue queue = new EventQueue();
        TickEvents events = new TickEvents();
        events.add(TickEvents.BEGIN, ColliderKeys.ofEntity(1, 1), ColliderKeys.ofStatic(1));
        events.add(TickEvents.DEATH, ColliderKeys.ofEntity(7, 1), 0);
        NameCache.NameResolver names = new NameCache.NameResolver(NameTable.NONE, NameTable.NONE, Map.of());
        for (long tick = 1; tick <= 25_000; tick++) {
            queue.add(tick, events, names, key -> false);
            queue.add(DebugEvent.of(tick, DebugEvent.Kind.EDIT, "moved"));
        }

        List<DebugEvent> read = new ArrayList<>();
        queue.drain(read::add);

        assertThat(read.stream()
                        .filter(event -> event.kind() == DebugEvent.Kind.DEATH)
                        .count())
                .isEqualTo(25_000);
        assertThat(read.get(read.size() - 1).text()).startsWith("15000 events");
    }
}
