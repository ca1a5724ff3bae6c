package dev.carom.physics;

public final class BroadphaseSystem {
    /** Metres: the cell size of a bounded map and of LOD caps, unless {@link SpatialMap#cellSize} gives one. */
    public static final double DEFAULT_CELL_SIZE = 4;
}
