package dev.carom.debug.internal.frame;

import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;

/**
 * A collider where it is now.
 *
 * @param pose of the shape, with the collider's offset applied
 */
public record PosedCollider(
        ColliderId id, BodyType type, Shape shape, Pose pose, int layer, int mask, boolean trigger) {}
