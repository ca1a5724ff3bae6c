package dev.carom.physics;

import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.Pipeline;

/**
 * The import and grid stages of the physics, on their own. It clears every {@link CollisionEvent} buffer and sorts the
 * bodies into the hash grid. Follow it with a {@link NarrowphaseSystem} to detect contacts without moving anything.
 */
public final class BroadphaseSystem implements EcsSystem {
    /** Metres: the cell size of a bounded map and of LOD caps, unless {@link SpatialMap#cellSize} gives one. */
    public static final double DEFAULT_CELL_SIZE = 4;

    /** Makes the system. It has no state of its own. */
    public BroadphaseSystem() {}

    /** Returns the cell that holds a point. The grid has no bounds, and statics and dynamics share this mapping. */
    public static Cell cellOf(Vec3 point, double cellSize) {
        if (!(cellSize > 0)) {
            throw new IllegalArgumentException("The cell size must be above 0, but is " + cellSize);
        }
        return new Cell((long) Math.floor(point.x() / cellSize), (long) Math.floor(point.y() / cellSize), (long)
                Math.floor(point.z() / cellSize));
    }

    @Override
    public void onUpdate(World world) {
        Pipeline.of(world).broadphase();
    }
}
