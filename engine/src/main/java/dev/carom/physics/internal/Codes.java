package dev.carom.physics.internal;

import dev.carom.ecs.Entity;
import dev.carom.physics.ColliderId;

/** Names the other side of a contact in one int. Dynamic bodies sort first, then solid entities, then the registry. */
final class Codes {
    private static final int SOLID = 1 << 29;
    private static final int REGISTRY = 1 << 30;

    private Codes() {}

    static int ofSolid(int entity) {
        return SOLID | entity;
    }

    static int ofRegistry(int id) {
        return REGISTRY | id;
    }

    static boolean isDynamic(int code) {
        return code < SOLID;
    }

    /** Returns the entity's index, or -1 for a registry static. */
    static int entity(int code) {
        return code >= REGISTRY ? -1 : code & (SOLID - 1);
    }

    /** Returns the registry static's id, or 0 for an entity. */
    static int staticId(int code) {
        return code >= REGISTRY ? code - REGISTRY : 0;
    }

    static ColliderId id(int code, int version) {
        return code >= REGISTRY
                ? ColliderId.ofStatic(staticId(code))
                : ColliderId.of(new Entity(entity(code), version));
    }
}
