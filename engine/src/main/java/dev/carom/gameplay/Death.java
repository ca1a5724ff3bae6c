package dev.carom.gameplay;

import dev.carom.ecs.Entity;

/** An entity that the {@link DestroySystem} removed, with the name that it had. */
public record Death(Entity entity, String name) {}
