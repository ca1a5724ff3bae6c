package dev.carom.scene.internal.levels.common;

import dev.carom.physics.PhysicsBody;

/** How a collider's surface grips and bounces. */
public record Material(double friction, double bounciness) {
    public static final Material DEFAULT =
            new Material(PhysicsBody.DEFAULT.friction(), PhysicsBody.DEFAULT.bounciness());
}
