package dev.carom.views.internal.tools.snap;

import dev.carom.math.Aabb;
import dev.carom.physics.ColliderId;

/** A solid thing that stays where it is while something else is dragged. */
public record Neighbour(ColliderId id, WorldShape placed, Aabb bounds) {
    public static Neighbour of(ColliderId id, WorldShape placed) {
        return new Neighbour(id, placed, placed.bounds());
    }
}
