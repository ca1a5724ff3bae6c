package dev.carom.debug.internal.frame;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.physics.ColliderId;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of all entities and statics. Frames share one instance until a name or the set of living entities changes. */
public final class NameTable {
    public static final NameTable NONE = new NameTable(new int[0], new String[0], new int[0], Map.of());

    private final int[] versions;
    private final @Nullable String[] texts;
    private final int[] numbers;
    private final Map<Integer, String> statics;

    /** The names that were asked for, since a landing pile has thousands of events in a tick. Threads may race to fill it. */
    private final @Nullable String[] joined;

    /** Takes over arrays by entity index. A dead entity has version 0, and a nameless one no text. */
    public NameTable(int[] versions, @Nullable String[] texts, int[] numbers, Map<Integer, String> statics) {
        this.versions = versions;
        this.texts = texts;
        this.numbers = numbers;
        this.statics = statics;
        joined = new String[versions.length];
    }

    public boolean isAlive(ColliderId id) {
        if (id.isRegistryStatic()) {
            return statics.containsKey(id.staticId());
        }
        int index = id.entity().index();
        return !id.entity().isNull()
                && index >= 0
                && index < versions.length
                && versions[index] == id.entity().version();
    }

    /** Returns a name. What is dead or nameless gets one made from its number. */
    public String of(ColliderId id) {
        if (id.isRegistryStatic()) {
            String name = statics.get(id.staticId());
            return name == null ? "static " + id.staticId() : name;
        }
        int index = id.entity().index();
        String text = isAlive(id) ? texts[index] : null;
        if (text == null) {
            return "entity " + index;
        }
        String name = joined[index];
        if (name == null) {
            name = new Name(text, numbers[index]).toString();
            joined[index] = name;
        }
        return name;
    }

    /** Returns the living entities by index, and then the registry's statics. */
    public Stream<ColliderId> ids() {
        Stream<ColliderId> entities = IntStream.range(0, versions.length)
                .filter(index -> versions[index] > 0)
                .mapToObj(index -> ColliderId.of(new Entity(index, versions[index])));
        return Stream.concat(entities, statics.keySet().stream().map(ColliderId::ofStatic));
    }

    /** Finds something by name, looking at each in turn. */
    public Optional<ColliderId> find(String name) {
        return ids().filter(id -> of(id).equals(name)).findFirst();
    }
}
