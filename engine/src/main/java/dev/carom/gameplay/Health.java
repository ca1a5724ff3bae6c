package dev.carom.gameplay;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/** Hit points. Each contact costs one in each tick, and the entity is destroyed when none are left. */
@Component(help = "Hit points. Each contact costs one a tick, and at 0 the entity is destroyed.")
public record Health(
        @Field(min = 0, help = "What is left.") int value,
        @Field(min = 0, help = "Full health.") int max) {
    public static final Health DEFAULT = full(100);

    public static Health full(int max) {
        return new Health(max, max);
    }
}
