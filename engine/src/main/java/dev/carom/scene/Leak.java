package dev.carom.scene;

import dev.carom.math.Vec3;
import java.util.List;

/**
 * A place where balls of a {@link LeakTest} fell out of the level.
 *
 * @param where where the first of them last touched anything
 * @param trail the last seconds of that ball's way, down to below the level
 */
public record Leak(Vec3 where, int balls, List<Vec3> trail) {
    public Leak {
        trail = List.copyOf(trail);
    }
}
