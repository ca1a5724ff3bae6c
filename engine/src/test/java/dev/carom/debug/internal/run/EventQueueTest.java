package dev.carom.debug.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.frame.Names;
import dev.carom.debug.internal.moment.Happenings;
import dev.carom.debug.internal.moment.NameCache;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EventQueueTest {
    @Test
    void aFloodOfContactsIsCappedAndCountedButLosesNoDeath() {
        EventQueue queue = new EventQueue();
        Happenings events = new Happenings();
        for (int contact = 0; contact < 30_000; contact++) {
            events.add(Happenings.BEGIN, Keys.ofEntity(contact, 1), Keys.ofStatic(1));
        }
        events.add(Happenings.DEATH, Keys.ofEntity(7, 1), 0);
        NameCache.Roll names = new NameCache.Roll(Names.NONE, Names.NONE, Map.of(Keys.ofEntity(7, 1), "seven"));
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
}
