package dev.carom.scene.internal.levels.common;

import dev.carom.physics.CollisionSurface;
import dev.carom.physics.PhysicsBody;
import dev.carom.scene.SceneEntry;

/** How a collider's surface grips and bounces. */
public record SurfaceMaterial(double friction, double bounciness) {
    public static final SurfaceMaterial DEFAULT =
            new SurfaceMaterial(PhysicsBody.DEFAULT.friction(), PhysicsBody.DEFAULT.bounciness());

    /** Returns the material of a collider or a surface. */
    public static SurfaceMaterial of(SceneEntry entry) {
        PhysicsBody body = entry.get(PhysicsBody.class);
        return entry.find(CollisionSurface.class)
                .map(ground -> new SurfaceMaterial(ground.friction(), ground.bounciness()))
                .orElseGet(() -> new SurfaceMaterial(body.friction(), body.bounciness()));
    }
}
