package dev.carom.bridge;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/** What an entity deals to the player each time they begin to touch. Without it, a dynamic body deals 1 and others 0. */
@Component(help = "The damage in the signal that goes out when this begins to touch the player.")
public record PlayerDamage(
        @Field(min = 0, help = "With 0, a touch is no hit.") int value) {
    public static final PlayerDamage DEFAULT = new PlayerDamage(1);
}
