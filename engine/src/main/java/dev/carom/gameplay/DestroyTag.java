package dev.carom.gameplay;

import dev.carom.ecs.Component;
import dev.carom.ecs.Role;

/** Marks an entity for the {@link DestroySystem}. */
@Component(help = "The entity is destroyed at the end of the tick.", role = Role.RUNTIME)
public record DestroyTag() {}
