package dev.carom.bridge;

import dev.carom.geometry.Separation;
import dev.carom.math.Vec3;
import java.util.List;

/** Another physics engine's view of the level, for the {@link JoltBridge} to ask. */
public interface QuerySpace {
    /** The space in which nothing is ever found. */
    QuerySpace NONE = (center, radius, mask) -> List.of();

    /**
     * Returns one overlap for each solid on a layer of the mask that a sphere overlaps, deepest first. The sphere is
     * each separation's shape a.
     */
    List<Separation> overlapSphere(Vec3 center, double radius, int mask);
}
