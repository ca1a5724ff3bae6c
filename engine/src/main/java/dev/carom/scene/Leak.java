package dev.carom.scene;

import dev.carom.math.Vec3;
import java.util.List;

/**
 * A place where balls of a {@link LeakTest} fell out of the level.
 *
 * @param where where the first of them last touched anything
 * @param trail that ball's path over its last seconds, down to below the level
 * @param entryIds the colliders that border the gap: the nearest walls, then the floor
 * @param entities their names
 */
public record Leak(Vec3 where, int balls, List<Vec3> trail, List<Integer> entryIds, List<String> entities) {
    public Leak {
        trail = List.copyOf(trail);
        entryIds = List.copyOf(entryIds);
        entities = List.copyOf(entities);
    }

    /** Makes a leak that names no colliders. */
    public Leak(Vec3 where, int balls, List<Vec3> trail) {
        this(where, balls, trail, List.of(), List.of());
    }
}
