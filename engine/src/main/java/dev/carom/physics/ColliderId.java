package dev.carom.physics;

import dev.carom.ecs.Entity;

/** Names anything that collides: an entity, or else a {@link StaticCollider} by its id. */
public record ColliderId(Entity entity, int staticId) {
    public static ColliderId of(Entity entity) {
        return new ColliderId(entity, 0);
    }

    public static ColliderId ofStatic(int staticId) {
        return new ColliderId(Entity.NULL, staticId);
    }

    /** Tells whether this names a collider in the {@link StaticRegistry}. */
    public boolean isRegistryStatic() {
        return staticId != 0;
    }
}
