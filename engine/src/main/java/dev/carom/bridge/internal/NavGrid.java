package dev.carom.bridge.internal;

import dev.carom.bridge.NavSettings;
import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Sphere;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.List;

/**
 * The voxel grid that a navmesh is built in.
 *
 * @param origin its lowest corner in the world. The navmesh is kept relative to it, since Recast has only floats
 * @param cropped whether some of the level lies outside
 */
record NavGrid(Vec3 origin, int width, int depth, int layers, double cellSize, boolean cropped) {
    /** Time and memory grow with the square of this. */
    static final int MAX_CELLS = 768;

    /** Recast's polygons count height in 16 bits. */
    private static final int MAX_LAYERS = 60_000;

    /** How far an endless plane is walkable beyond everything else, in metres. */
    private static final double APRON = 20;

    static NavGrid around(List<Solid> solids, NavSettings settings) {
        double cell = settings.cellSize();
        List<Aabb> boxes = solids.stream().map(NavGrid::extent).toList();
        Aabb level = boxes.stream().reduce(Aabb::union).orElseThrow().grown(2 * cell);
        if (solids.stream().anyMatch(solid -> solid.shape() instanceof Plane)) {
            level = level.grown(APRON);
        }
        Vec3 wanted = level.max().minus(level.min());
        Vec3 size = wanted.min(new Vec3(MAX_CELLS * cell, MAX_LAYERS * layerHeight(cell), MAX_CELLS * cell));
        // A level that is too large is cut down to where most of its colliders are.
        Vec3 middle = new Vec3(median(boxes, 0), median(boxes, 1), median(boxes, 2));
        Vec3 corner = middle.minus(size.times(0.5)).min(level.max().minus(size)).max(level.min());
        return new NavGrid(
                corner,
                (int) Math.ceil(size.x() / cell),
                (int) Math.ceil(size.z() / cell),
                (int) Math.ceil(size.y() / layerHeight(cell)),
                cell,
                !size.equals(wanted));
    }

    double layerHeight() {
        return layerHeight(cellSize);
    }

    private static double layerHeight(double cellSize) {
        return cellSize / 4;
    }

    Vec3 size() {
        return new Vec3(width * cellSize, layers * layerHeight(), depth * cellSize);
    }

    private static Aabb extent(Solid solid) {
        if (solid.shape() instanceof Plane) {
            return new Sphere(0).bounds(solid.pose());
        }
        return (solid.shape() instanceof ReverseSphere room ? new Sphere(room.radius()) : solid.shape())
                .bounds(solid.pose());
    }

    private static double median(List<Aabb> boxes, int axis) {
        return boxes.stream()
                .mapToDouble(box -> box.center().get(axis))
                .sorted()
                .toArray()[boxes.size() / 2];
    }
}
