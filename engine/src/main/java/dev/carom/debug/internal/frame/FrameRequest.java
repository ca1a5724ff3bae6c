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
public record FrameRequest(Set<Part> parts, List<ColliderId> watched) {
    public static final FrameRequest NOTHING = new FrameRequest(Set.of(), List.of());
    public static final FrameRequest EVERYTHING = new FrameRequest(EnumSet.allOf(Part.class), List.of());

    /** An optional part of a frame. */
    public enum Part {
        ROTATIONS,
        VELOCITIES,
        /** Each body's layer and mask. */
        LAYERS,
        /** Each body's contact count, health and LOD tier. */
        BODY_STATE,
        /** Each body's centre of mass. */
        MASS_CENTERS,
        ISLANDS,
        /** A {@link Marker} for each joint. */
        JOINTS,
        CONTACTS,
        CELLS,
        CASTS,
        NAVIGATION,
        TRAILS
    }

    public FrameRequest {
        parts = Set.copyOf(parts);
        watched = List.copyOf(watched);
    }

    public boolean wants(Part part) {
        return parts.contains(part);
    }

    public FrameRequest withWatched(List<ColliderId> watched) {
        return new FrameRequest(parts, watched);
    }
}
