package dev.carom.physics.internal.body;

import dev.carom.ecs.ComponentType;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsLod;
import dev.carom.physics.SpatialMap;

/** The singletons as the stages use them, brought into range, since a game may write anything. */
public final class StepSettings {
    public final PhysicsConfig config;
    public final SpatialMap map;
    public final PhysicsLod lod;

    /** Whole passes in a tick, and solver steps in a pass. */
    public final int passes;

    public final int steps;
    public final double passSeconds;
    public final float stepSeconds;
    public final double slop;

    /** The size of the finest cells, or 0 if it follows the bodies. */
    public final double fixedCellSize;

    /** Where cell (0, 0, 0) starts. */
    public final Vec3 gridOrigin;

    private final Aabb mapBounds;

    StepSettings(PhysicsConfig config, SpatialMap map, PhysicsLod lod) {
        require(config);
        require(map);
        require(lod);
        this.config = config;
        this.map = map;
        this.lod = lod;
        passes = config.substeps() * config.timeScale();
        steps = config.solverIterations();
        passSeconds = 1 / (config.tickRate() * config.substeps());
        stepSeconds = (float) (passSeconds / steps);
        slop = config.contactSlop();
        fixedCellSize = map.bounded() || !lod.tiers().isEmpty() ? map.fixedCellSize() : map.cellSize();
        gridOrigin = map.bounded() ? map.origin() : Vec3.ZERO;
        mapBounds = map.bounds();
    }

    private static void require(Record singleton) {
        ComponentType<Record> type = ComponentType.typeOf(singleton);
        type.problem(singleton).ifPresent(problem -> {
            throw new IllegalArgumentException(type.name() + "." + problem);
        });
    }

    public boolean isOutsideMap(double x, double y, double z) {
        Vec3 low = mapBounds.min();
        Vec3 high = mapBounds.max();
        return map.bounded()
                && !(x >= low.x() && y >= low.y() && z >= low.z() && x < high.x() && y < high.y() && z < high.z());
    }
}
