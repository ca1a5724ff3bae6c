package dev.carom.gameplay;

import dev.carom.ecs.Component;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;

/** Marks a body that a {@link Spawner} made. */
@Component(help = "Made by a spawner.", role = Role.RUNTIME)
public record Spawned(
        @Field(help = "The spawner that made it.") Entity spawner,

        @Field(help = "The tick in which it is destroyed, or 0 for never.")
        int lastTick) {}
