package dev.carom.bridge;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/** Turns each contact that an entity begins into an {@link AudioEvent}, at the volume impulse / fullImpulse. */
@Component(help = "Plays a sound when the entity hits something, louder for a harder hit.")
public record ImpactSound(
        @Field(min = 0, help = "0 knocks, 1 thuds, 2 clicks and 3 rings. A game can register more.")
        int bankId,

        @Field(unit = "N·s", min = 0, help = "Softer impacts are silent.")
        double minImpulse,

        @Field(unit = "N·s", min = 1e-9, help = "An impact this hard plays at full volume.")
        double fullImpulse) {
    public static final ImpactSound DEFAULT = new ImpactSound(0, 0.5, 10);
}
