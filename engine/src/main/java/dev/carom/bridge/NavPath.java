package dev.carom.bridge;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.math.Vec3;

/** One corner of an entity's path, as an element of its buffer. */
@Component(help = "The corners of the entity's path.", role = Role.RUNTIME)
public record NavPath(
        @Field(unit = "m", help = "A corner, in the world.") Vec3 point) {}
