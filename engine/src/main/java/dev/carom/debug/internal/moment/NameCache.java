package dev.carom.debug.internal.moment;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.frame.Names;
import dev.carom.ecs.Name;
import dev.carom.physics.ColliderId;
import dev.carom.physics.StaticRegistry;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes {@link Names} anew only when they have changed, and remembers those who have just gone. */
public final class NameCache {
    private Names names = Names.NONE;
    private Names earlier = Names.NONE;
    private int[] versions = {};
    private String[] texts = {};
    private int[] numbers = {};
    private int named;
    private StaticRegistry registry = StaticRegistry.DEFAULT;
    private Map<Integer, String> statics = Map.of();

    /** The names of one tick's events. It is immutable. */
    public record Roll(Names now, Names earlier, Map<Long, String> departed) {
        public String of(long key) {
            ColliderId id = Keys.id(key);
            return now.isAlive(id) ? now.of(id) : departed.getOrDefault(key, earlier.of(id));
        }

        /** Makes a line of the log from one of the {@link Happenings}. */
        public DebugEvent event(long tick, int kind, long first, long second) {
            return second == 0
                    ? new DebugEvent(tick, Happenings.kindOf(kind), List.of(Keys.id(first)), List.of(of(first)), "")
                    : new DebugEvent(
                            tick,
                            Happenings.kindOf(kind),
                            List.of(Keys.id(first), Keys.id(second)),
                            List.of(of(first), of(second)),
                            "");
        }
    }

    public Roll roll(Moment moment) {
        return new Roll(names(moment), earlier, new HashMap<>(moment.happenings().departed));
    }

    public Names names(Moment moment) {
        Sheet sheet = moment.sheet(Name.class);
        boolean staticsChanged = refreshStatics(moment.registry());
        if (staticsChanged || !sameEntities(moment) || !sameNames(sheet)) {
            read(moment, sheet);
            earlier = names;
            names = new Names(versions, texts, numbers, statics);
        }
        return names;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the meshes of a level would cost more than it saves.
    private boolean refreshStatics(StaticRegistry current) {
        if (current == registry) {
            return false;
        }
        registry = current;
        Map<Integer, String> byId = new LinkedHashMap<>();
        current.active().forEach(collider -> byId.put(collider.id(), collider.name()));
        boolean changed = !byId.equals(statics);
        statics = byId;
        return changed;
    }

    private boolean sameEntities(Moment moment) {
        if (versions.length != moment.entityCapacity()) {
            return false;
        }
        for (int index = 0; index < versions.length; index++) {
            if (versions[index] != moment.versionAt(index)) {
                return false;
            }
        }
        return true;
    }

    private boolean sameNames(@Nullable Sheet sheet) {
        if (sheet == null || sheet.size() != named) {
            return sheet == null && named == 0;
        }
        Object[] textColumn = sheet.texts("text");
        int[] numberColumn = sheet.ints("number");
        for (int row = 0; row < named; row++) {
            int entity = sheet.entityIndexAt(row);
            if (numbers[entity] != numberColumn[row] || !textColumn[row].equals(texts[entity])) {
                return false;
            }
        }
        return true;
    }

    private void read(Moment moment, @Nullable Sheet sheet) {
        versions = new int[moment.entityCapacity()];
        Arrays.setAll(versions, moment::versionAt);
        texts = new String[versions.length];
        numbers = new int[versions.length];
        named = sheet == null ? 0 : sheet.size();
        if (sheet != null) {
            Object[] textColumn = sheet.texts("text");
            int[] numberColumn = sheet.ints("number");
            for (int row = 0; row < named; row++) {
                texts[sheet.entityIndexAt(row)] = (String) textColumn[row];
                numbers[sheet.entityIndexAt(row)] = numberColumn[row];
            }
        }
    }
}
