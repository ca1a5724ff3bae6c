package dev.carom.gameplay;

import dev.carom.ecs.Component;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;

/** Points at the player's body, which the game moves. Its hits go out as signals. */
@Component(help = "Points at the player's body. Hits on that body go out as signals.")
public record PlayerBodyRef(
        @Field(help = "The player's body.") Entity value) {
    public static final PlayerBodyRef DEFAULT = new PlayerBodyRef(Entity.NULL);
}
