package dev.carom.bridge;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.math.Vec3;

/** A request for a sound. Add it to any entity's buffer, or push it to the {@link AudioBridge}. */
@Component(help = "A sound to play at the end of this tick.", role = Role.DERIVED)
public record AudioEvent(
        @Field(help = "The sound's bank.") int bankId,
        @Field(unit = "m", help = "Where it comes from.") Vec3 position,
        @Field(help = "Its loudness, up to 1.") double volume) {
    public static final AudioEvent DEFAULT = new AudioEvent(0, Vec3.ZERO, 1);
}
