package dev.carom.gameplay;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/** The singleton that says which contacts hurt. */
@Component(help = "Which contacts cost Health.")
public record DamageConfig(
        @Field(help = "On, a contact hurts once, when it begins. Off, it hurts in every tick, even resting on a floor.")
        boolean beginOnly) {
    public static final DamageConfig DEFAULT = new DamageConfig(false);
}
