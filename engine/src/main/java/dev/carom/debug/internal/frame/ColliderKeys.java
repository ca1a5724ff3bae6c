package dev.carom.debug.internal.frame;

import dev.carom.ecs.Entity;
import dev.carom.physics.ColliderId;

/** Packs a collider's id into one long, for arrays with an id for each contact. */
public final class ColliderKeys {
    private ColliderKeys() {}

    public static long of(ColliderId id) {
        return id.isRegistryStatic()
                ? ofStatic(id.staticId())
                : ofEntity(id.entity().index(), id.entity().version());
    }

    public static long ofEntity(int index, int version) {
        return (long) version << 32 | Integer.toUnsignedLong(index);
    }

    /** No living entity has version 0, which leaves those keys to the registry. */
    public static long ofStatic(int staticId) {
        return Integer.toUnsignedLong(staticId);
    }

    public static boolean isStatic(long key) {
        return key >>> 32 == 0;
    }

    /** Returns the entity's index, or the static's id. */
    public static int index(long key) {
        return (int) key;
    }

    public static ColliderId id(long key) {
        return isStatic(key)
                ? ColliderId.ofStatic(index(key))
                : ColliderId.of(new Entity(index(key), (int) (key >>> 32)));
    }
}
