package dev.carom.physics;

import dev.carom.ecs.Field;

/** One limit of a LOD tier, at each time scale. */
public record LodCap(
        @Field(min = 0, max = 1e6, help = "At time scale 1.")
        int x1,

        @Field(min = 0, max = 1e6, help = "At time scale 2.")
        int x2,

        @Field(min = 0, max = 1e6, help = "At time scale 4.")
        int x4) {
    public static final LodCap DEFAULT = new LodCap(32, 16, 8);

    /** Returns the same limit at every time scale. */
    public static LodCap of(int limit) {
        return new LodCap(limit, limit, limit);
    }

    public int at(int timeScale) {
        return timeScale >= 4 ? x4 : timeScale >= 2 ? x2 : x1;
    }
}
