package dev.carom.scene.internal.levels.common;

import java.util.Locale;

/** How large a level may be. Counts are checked before the memory for them is taken. */
public enum Limit {
    FILE_BYTES(512 << 20, "bytes"),
    NODES(1_000_000, "nodes, with all instances"),
    CELLS(4_000_000, "GridMap cells, with all instances"),
    COLLIDERS(200_000, "colliders, with all instances"),
    TRIANGLES(4_000_000, "triangles and hull points, with all instances"),
    VERTICES(4_000_000, "vertices in one mesh or OBJ file"),
    POLYGON_CORNERS(5_000, "corners in one polygon"),
    NODE_DEPTH(256, "levels of nodes"),
    INSTANCE_DEPTH(64, "levels of instances"),
    VALUE_DEPTH(100, "levels of brackets");

    private final int max;
    private final String unit;

    Limit(int max, String unit) {
        this.max = max;
        this.unit = unit;
    }

    public int max() {
        return max;
    }

    /** Refuses the level if the count is past this limit, and names the culprit. */
    public void check(long count, String culprit) {
        if (count > max) {
            throw new LevelException(
                    String.format(Locale.ROOT, "%s goes past the limit of %,d %s.", culprit, max, unit));
        }
    }
}
