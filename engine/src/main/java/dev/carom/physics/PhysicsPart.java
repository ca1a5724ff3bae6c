package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;

/**
 * Fixes this entity's shape to a dynamic body, which makes that a compound. The part keeps its name, layer and
 * material, and its mass is added at its own place. Its transform is in the world: it follows the body, and writing it
 * moves the part on the body. Destroying the body destroys its parts.
 */
@Component(
        help =
                "Fixes this shape to a dynamic body, where it now is. It keeps its layer and material, and adds its mass.")
public record PhysicsPart(
        @Field(help = "The dynamic body that it is a part of.")
        Entity body) {
    public static final PhysicsPart DEFAULT = new PhysicsPart(Entity.NULL);
}
