package dev.carom.physics;

import dev.carom.geometry.Shape;
import dev.carom.math.Pose;

/**
 * A collider as the physics holds it.
 *
 * @param pose of the shape itself, offset included
 * @param filter the mask is {@link PhysicsLayer#ALL} on registry statics and surfaces, which have none
 */
public record Collider(
        ColliderId id, String name, BodyType type, Shape shape, Pose pose, PhysicsLayer filter, boolean trigger) {}
