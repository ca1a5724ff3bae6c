package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/**
 * What a collider is and what it meets, as 32 bits each. Two entities collide when each one's mask has a layer of the
 * other. Against a registry static or a surface, only the body's mask counts.
 */
@Component(help = "Which layers the collider is on, and which it collides with.")
public record PhysicsLayer(
        @Field(bits = true, help = "The layers that it is on.")
        int layer,

        @Field(bits = true, help = "The layers that it collides with.")
        int mask) {
    /** The mask with all 32 layers. */
    public static final int ALL = -1;

    public static final PhysicsLayer DEFAULT = new PhysicsLayer(1, ALL);

    public PhysicsLayer withLayer(int layer) {
        return new PhysicsLayer(layer, mask);
    }

    public PhysicsLayer withMask(int mask) {
        return new PhysicsLayer(layer, mask);
    }
}
