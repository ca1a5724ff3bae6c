package dev.carom.bridge;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;

/** The singleton that holds the round-robin cursor, for when there are more {@link NavRequest}s than a tick's budget. */
@Component(help = "Whose path is found next.", role = Role.RUNTIME)
public record NavTurn(
        @Field(help = "The first entity index that is served.")
        int nextIndex) {}
