package dev.carom.bridge;

import dev.carom.geometry.Separation;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Coarse queries into a {@link QuerySpace}, usually a {@link JoltSpace}. Make them at a sync point, never in a job. */
public final class JoltBridge {
    /** The most hits that {@link #castChunk} finds. */
    public static final int MAX_HITS = 32;

    private JoltBridge() {}

    /**
     * Finds the solids that overlap the sphere around a box, and copies a touched point of each, deepest first, for as
     * long as the array has room. A null space, an empty array or a box with no size finds nothing.
     *
     * @return the number of hits, at most {@value #MAX_HITS}; it can exceed the array's length
     */
    public static int castChunk(@Nullable QuerySpace space, Aabb chunkBox, int mask, Vec3[] outHit) {
        if (outHit.length == 0) {
            return 0;
        }
        List<Separation> hits =
                overlaps(space, chunkBox.center(), chunkBox.halfExtents().length(), mask);
        int count = Math.min(hits.size(), MAX_HITS);
        for (int i = 0; i < Math.min(count, outHit.length); i++) {
            outHit[i] = hits.get(i).point();
        }
        return count;
    }

    /** Returns 1 if a sphere overlaps a solid, and else 0. A null space or a radius of 0 or less finds nothing. */
    public static int queryRest(@Nullable QuerySpace space, Vec3 position, double radius, int mask) {
        return overlaps(space, position, radius, mask).isEmpty() ? 0 : 1;
    }

    private static List<Separation> overlaps(@Nullable QuerySpace space, Vec3 center, double radius, int mask) {
        return space == null || !(radius > 0) ? List.of() : space.overlapSphere(center, radius, mask);
    }
}
