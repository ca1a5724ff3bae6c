package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Storage;
import dev.carom.ecs.internal.Table;
import dev.carom.physics.ColliderId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Knows what the colliders that have just gone were called, so that the end of a contact can still name them. */
public final class ColliderNames {
    private final World world;
    private final ColliderSet colliders;
    private final Table<Name> table;
    private Map<ColliderId, String> departed = new HashMap<>();
    private Map<ColliderId, String> departedEarlier = new HashMap<>();
    private @Nullable Object[] texts = {};
    private int[] numbers = {};

    ColliderNames(Storage storage, World world, ColliderSet colliders) {
        this.world = world;
        this.colliders = colliders;
        table = storage.table(Name.class);
    }

    /** Notes a dynamic body's name while it still has one. */
    void noteBody(int entity) {
        numbers = Capacity.fit(numbers, entity + 1);
        texts = texts.length < numbers.length ? Arrays.copyOf(texts, numbers.length) : texts;
        int row = table.rowOf(entity);
        texts[entity] = row < 0 ? null : table.columns().references(0)[row];
        numbers[entity] = row < 0 ? 0 : table.columns().ints(1)[row];
    }

    void rememberBody(Entity entity) {
        if (texts[entity.index()] instanceof String text) {
            remember(ColliderId.of(entity), new Name(text, numbers[entity.index()]).toString());
        }
    }

    void remember(ColliderId id, String name) {
        departed.put(id, name);
    }

    /** Forgets those that went before the previous call. */
    public void age() {
        Map<ColliderId, String> oldest = departedEarlier;
        oldest.clear();
        departedEarlier = departed;
        departed = oldest;
    }

    public String of(ColliderId id) {
        if (world.isAlive(id.entity())) {
            return world.name(id.entity());
        }
        ColliderProxy proxy = id.isRegistryStatic() ? colliders.find(ColliderCodes.ofRegistry(id.staticId())) : null;
        if (proxy != null) {
            return proxy.name;
        }
        String fallback = id.isRegistryStatic() ? "static " + id.staticId() : world.name(id.entity());
        return departed.getOrDefault(id, departedEarlier.getOrDefault(id, fallback));
    }
}
