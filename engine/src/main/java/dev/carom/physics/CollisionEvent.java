package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.math.Vec3;

/**
 * One contact of this tick, in an entity's buffer. There is one for each thing that the entity touches.
 *
 * @param other the other entity, or {@link Entity#NULL} for a registry static
 * @param staticId the registry static's id, or 0
 */
@Component(help = "What the entity touches in this tick.", role = Role.DERIVED)
public record CollisionEvent(
        Entity other,
        int staticId,
        @Field(help = "From the other toward this entity.") Vec3 normal,
        @Field(unit = "m", help = "How deep they overlap.") double penetration,

        @Field(unit = "N·s", help = "The normal impulse over the tick.")
        double impulse,

        @Field(help = "Whether they did not touch in the tick before.")
        boolean began,

        @Field(help = "Whether one of them is a trigger.") boolean trigger) {
    /** Makes the event of a new contact between solid entities. */
    public CollisionEvent(Entity other, Vec3 normal, double penetration) {
        this(other, 0, normal, penetration, 0, true, false);
    }

    public ColliderId otherCollider() {
        return new ColliderId(other, staticId);
    }
}
