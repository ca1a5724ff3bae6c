package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.ecs.Name;
import dev.carom.ecs.internal.ListChange;
import dev.carom.physics.ColliderId;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rebuilds the {@link NameTable} only when it has changed, and keeps the previous one for destroyed entities. */
public final class NameCache {
    private NameTable names = NameTable.NONE;
    private NameTable earlier = NameTable.NONE;
    private int[] versions = {};
    private String[] texts = {};
    private int[] numbers = {};
    private int named;
    private StaticRegistry registry = StaticRegistry.DEFAULT;
    private Map<Integer, String> statics = Map.of();

    /** The names of one tick's events. It is immutable. */
    public record NameResolver(NameTable now, NameTable earlier, Map<Long, String> departed) {
        public String of(long key) {
            ColliderId id = ColliderKeys.id(key);
            return now.isAlive(id) ? now.of(id) : departed.getOrDefault(key, earlier.of(id));
        }

        /** Makes a line of the log from one of the {@link TickEvents}. */
        public DebugEvent event(long tick, int kind, long first, long second) {
            ColliderId one = ColliderKeys.id(first);
            return second == 0
                    ? new DebugEvent(tick, TickEvents.kindOf(kind), List.of(one), List.of(of(first)), "")
                    : new DebugEvent(
                            tick,
                            TickEvents.kindOf(kind),
                            List.of(one, ColliderKeys.id(second)),
                            List.of(of(first), of(second)),
                            "");
        }

        public DebugEvent event(TickView view, int at) {
            return event(view.tick(), view.events().kinds[at], view.events().first[at], view.events().second[at]);
        }
    }

    public NameResolver resolver(TickView view) {
        return new NameResolver(names(view), earlier, new HashMap<>(view.events().departed));
    }

    public NameTable names(TickView view) {
        ComponentColumns columns = view.columns(Name.class);
        boolean staticsChanged = refreshStatics(view.registry());
        if (staticsChanged || !sameEntities(view) || !sameNames(columns)) {
            read(view, columns);
            earlier = names;
            names = new NameTable(versions, texts, numbers, statics);
        }
        return names;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the meshes of a level would cost more than it saves.
    private boolean refreshStatics(StaticRegistry current) {
        if (current == registry) {
            return false;
        }
        ListChange change = ListChange.between(registry.active(), current.active());
        List<StaticCollider> before = change.removed(registry.active());
        List<StaticCollider> now = change.added(current.active());
        registry = current;
        if (before.size() == now.size()
                && IntStream.range(0, now.size())
                        .allMatch(at -> before.get(at) == now.get(at)
                                || (before.get(at).id() == now.get(at).id()
                                        && before.get(at)
                                                .name()
                                                .equals(now.get(at).name())))) {
            return false;
        }
        Map<Integer, String> byId = new LinkedHashMap<>();
        current.active().forEach(collider -> byId.put(collider.id(), collider.name()));
        boolean changed = !byId.equals(statics);
        statics = byId;
        return changed;
    }

    private boolean sameEntities(TickView view) {
        if (versions.length != view.entityCapacity()) {
            return false;
        }
        for (int index = 0; index < versions.length; index++) {
            if (versions[index] != view.versionAt(index)) {
                return false;
            }
        }
        return true;
    }

    private boolean sameNames(@Nullable ComponentColumns columns) {
        if (columns == null || columns.size() != named) {
            return columns == null && named == 0;
        }
        Object[] textColumn = columns.objects("text");
        int[] numberColumn = columns.ints("number");
        for (int row = 0; row < named; row++) {
            int entity = columns.entityIndexAt(row);
            if (numbers[entity] != numberColumn[row] || !textColumn[row].equals(texts[entity])) {
                return false;
            }
        }
        return true;
    }

    private void read(TickView view, @Nullable ComponentColumns columns) {
        versions = new int[view.entityCapacity()];
        Arrays.setAll(versions, view::versionAt);
        texts = new String[versions.length];
        numbers = new int[versions.length];
        named = columns == null ? 0 : columns.size();
        if (columns != null) {
            Object[] textColumn = columns.objects("text");
            int[] numberColumn = columns.ints("number");
            for (int row = 0; row < named; row++) {
                texts[columns.entityIndexAt(row)] = (String) textColumn[row];
                numbers[columns.entityIndexAt(row)] = numberColumn[row];
            }
        }
    }
}
