package dev.carom.debug.internal.frame;

import dev.carom.physics.ColliderId;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What the window wants in its frames. The rest is left empty and costs nothing.
 *
 * @param watched those whose components are wanted, which also get trails
 */
public record Interest(Set<Part> parts, List<ColliderId> watched) {
    public static final Interest NOTHING = new Interest(Set.of(), List.of());
    public static final Interest EVERYTHING = new Interest(EnumSet.allOf(Part.class), List.of());

    /** An optional part of a frame. */
    public enum Part {
        ROTATIONS,
        VELOCITIES,
        /** Each body's layer and mask. */
        LAYERS,
        /** Each body's contact count, health and LOD tier. */
        BODY_STATE,
        CONTACTS,
        CELLS,
        CASTS,
        NAVIGATION,
        TRAILS
    }

    public Interest {
        parts = Set.copyOf(parts);
        watched = List.copyOf(watched);
    }

    public boolean wants(Part part) {
        return parts.contains(part);
    }

    public Interest withWatched(List<ColliderId> watched) {
        return new Interest(parts, watched);
    }
}
