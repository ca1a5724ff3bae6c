package dev.carom.scene.internal.levels.common;

import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsVelocity;

/** What only a dynamic body has. Velocities are in the world's axes. */
public record BodyMotion(double mass, boolean rotates, PhysicsVelocity velocity, PhysicsDamping damping) {
    public static final BodyMotion DEFAULT = new BodyMotion(1, true, PhysicsVelocity.DEFAULT, PhysicsDamping.DEFAULT);
}
