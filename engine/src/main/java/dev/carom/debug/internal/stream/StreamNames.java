package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.ecs.internal.Capacity;
import dev.carom.scene.internal.JsonText;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Finds the entity that a line means by a name, or by a number that {@code ids} has bound to one. */
final class StreamNames {
    private static final int MAX_ID = 1 << 24;

    private final StreamWorld world;
    private final Map<Integer, String> names = new HashMap<>();
    /** By id: the key that its name had when it was last looked up, or 0. */
    private long[] keys = {};

    private long epoch;

    StreamNames(StreamWorld world) {
        this.world = world;
    }

    /** Takes a tick's {@code ids}. Call it once in each tick, after the world has begun that. */
    void bind(StreamValue ids) {
        if (epoch != world.epoch) {
            epoch = world.epoch;
            Arrays.fill(keys, 0);
        }
        for (String name : ids.keys()) {
            int id = (int) ids.get(name).whole(0, MAX_ID);
            names.put(id, name);
            keys = Capacity.fit(keys, id + 1);
            keys[id] = 0;
        }
    }

    long keyOf(String name, StreamValue where) {
        return world.find(name).orElseThrow(() -> unknown(name, where)).key();
    }

    long keyOf(int id, StreamValue where) {
        long key = id >= 0 && id < keys.length ? keys[id] : 0;
        if (key == 0
                || key != ColliderKeys.ofEntity(ColliderKeys.index(key), world.versionAt(ColliderKeys.index(key)))) {
            String name = names.get(id);
            if (name == null) {
                throw new IllegalArgumentException(
                        where.path() + " has the id " + id + ", which ids has not bound to a name");
            }
            key = keyOf(name, where);
            keys[id] = key;
        }
        return key;
    }

    static IllegalArgumentException unknown(String name, StreamValue where) {
        return new IllegalArgumentException(JsonText.shown(where.path()) + " names \"" + JsonText.shown(name)
                + "\", which was not sent under entities");
    }
}
