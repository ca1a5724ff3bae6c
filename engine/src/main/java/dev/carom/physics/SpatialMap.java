package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.Optional;

/** The singleton that sets up the hash grid. */
@Component(help = "The hash grid that finds neighbours.")
public record SpatialMap(
        @Field(
                unit = "m",
                min = 0,
                max = PhysicsLimits.MAX_SIZE,
                help = "0 follows the bodies' size. A bounded map and LOD then use 4.")
        double cellSize,

        @Field(help = "On, bodies pair only inside the map. Gravity and surfaces act everywhere.")
        boolean bounded,

        @Field(
                unit = "m",
                min = -PhysicsLimits.MAX_COORDINATE,
                max = PhysicsLimits.MAX_COORDINATE,
                help = "The map's lowest corner.")
        Vec3 origin,

        @Field(unit = "cells", min = 1, max = 1e6, help = "The map's size.")
        Vec3 gridSize)
        implements Validated {
    public static final SpatialMap DEFAULT = new SpatialMap(0, false, new Vec3(-128, -32, -128), new Vec3(64, 16, 64));

    /** Returns the cell size for the features that need a fixed one. */
    public double fixedCellSize() {
        return cellSize > 0 ? cellSize : BroadphaseSystem.DEFAULT_CELL_SIZE;
    }

    /** Returns the space that the map covers when it is bounded. */
    public Aabb bounds() {
        return new Aabb(origin, origin.plus(gridSize.times(fixedCellSize())));
    }

    @Override
    public Optional<FieldProblem> problem() {
        if (cellSize > 0 && cellSize < 0.01) {
            return Optional.of(new FieldProblem("cellSize", "must be 0 or at least 0.01, but is " + cellSize));
        }
        boolean isWhole = gridSize.x() % 1 == 0 && gridSize.y() % 1 == 0 && gridSize.z() % 1 == 0;
        return isWhole
                ? Optional.empty()
                : Optional.of(new FieldProblem("gridSize", "must be whole numbers, but is " + gridSize));
    }

    public SpatialMap withCellSize(double cellSize) {
        return new SpatialMap(cellSize, bounded, origin, gridSize);
    }

    public SpatialMap withBounded(boolean bounded) {
        return new SpatialMap(cellSize, bounded, origin, gridSize);
    }

    public SpatialMap withOrigin(Vec3 origin) {
        return new SpatialMap(cellSize, bounded, origin, gridSize);
    }

    public SpatialMap withGridSize(Vec3 gridSize) {
        return new SpatialMap(cellSize, bounded, origin, gridSize);
    }
}
