package dev.carom.scene.internal.levels.common;

import dev.carom.physics.PhysicsBody;

/** How a collider's surface grips and bounces. */
public record SurfaceMaterial(double friction, double bounciness) {
    public static final SurfaceMaterial DEFAULT =
            new SurfaceMaterial(PhysicsBody.DEFAULT.friction(), PhysicsBody.DEFAULT.bounciness());
}
