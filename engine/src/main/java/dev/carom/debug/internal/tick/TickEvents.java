package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.ecs.internal.Capacity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The events of one tick, as flat arrays that are used again. */
public final class TickEvents {
    // Recordings hold these numbers.
    public static final int BEGIN = 0;
    public static final int END = 1;
    public static final int DEATH = 2;
    public static final int NOT_FINITE = 3;
    public static final int BREAK = 4;

    private static final List<DebugEvent.Kind> KINDS = List.of(
            DebugEvent.Kind.BEGIN,
            DebugEvent.Kind.END,
            DebugEvent.Kind.DEATH,
            DebugEvent.Kind.NOT_FINITE,
            DebugEvent.Kind.BREAK);

    public int count;
    public int[] kinds = {};
    /** See {@link ColliderKeys}. */
    public long[] first = {};
    /** 0 where the event is about one body or joint. */
    public long[] second = {};
    /** The names of the entities destroyed in this tick, by key. */
    public final Map<Long, String> departed = new LinkedHashMap<>();
    /** The hits on the player, as text. */
    public final List<String> hits = new ArrayList<>();

    static DebugEvent.Kind kindOf(int code) {
        return KINDS.get(code);
    }

    public void clear() {
        count = 0;
        departed.clear();
        hits.clear();
    }

    public void add(int kind, long firstKey, long secondKey) {
        kinds = Capacity.fit(kinds, count + 1);
        first = Capacity.fit(first, count + 1);
        second = Capacity.fit(second, count + 1);
        kinds[count] = kind;
        first[count] = firstKey;
        second[count++] = secondKey;
    }

    /** Returns the place of the first event of a kind whose two keys pass a test, or -1. */
    public int indexOf(int kind, BiPredicate<Long, Long> test) {
        return IntStream.range(0, count)
                .filter(at -> kinds[at] == kind && test.test(first[at], second[at]))
                .findFirst()
                .orElse(-1);
    }

    public int countOf(int kind) {
        int found = 0;
        for (int event = 0; event < count; event++) {
            found += kinds[event] == kind ? 1 : 0;
        }
        return found;
    }
}
