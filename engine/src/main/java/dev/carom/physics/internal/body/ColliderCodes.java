package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.physics.ColliderId;

/** Names the other side of a contact in one int. Dynamic bodies sort first, then solid entities, then the registry. */
public final class ColliderCodes {
    private static final int COLLIDER = 1 << 29;
    private static final int REGISTRY = 1 << 30;

    private ColliderCodes() {}

    public static int ofCollider(int entity) {
        return COLLIDER | entity;
    }

    public static int ofRegistry(int id) {
        return REGISTRY | id;
    }

    public static boolean isDynamic(int code) {
        return code < COLLIDER;
    }

    /** Returns the entity's index, or -1 for a registry static. */
    public static int entity(int code) {
        return code >= REGISTRY ? -1 : code & (COLLIDER - 1);
    }

    /** Returns the registry static's id, or 0 for an entity. */
    public static int staticId(int code) {
        return code >= REGISTRY ? code - REGISTRY : 0;
    }

    public static ColliderId id(int code, int version) {
        return code >= REGISTRY
                ? ColliderId.ofStatic(staticId(code))
                : ColliderId.of(new Entity(entity(code), version));
    }
}
