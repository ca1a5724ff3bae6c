package dev.carom.views.internal.viewport.pick;

import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;

/** What a ray met, where, and the unit normal on the side from which the ray came. */
public record Pick(ColliderId id, Vec3 point, Vec3 normal, double distance) {}
