package dev.carom.bridge.internal;

import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Sphere;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.List;

/**
 * The block of tiles that a navmesh is built in. It is snapped to whole tiles, so that most edits leave it as it is.
 *
 * @param origin its lowest corner in the world. The navmesh is kept relative to it, since Recast has only floats
 * @param cropped whether some of the level lies outside
 */
record NavGrid(Vec3 origin, int tilesX, int tilesY, int tilesZ, double cellSize, boolean cropped) {
    /** The cells along a tile's side. Smaller tiles rebuild sooner after an edit, and give paths more polygons. */
    static final int TILE_CELLS = 48;

    /** The first build takes time with the square of this. */
    private static final int MAX_TILES = 16;

    /** Recast's polygons count height in 16 bits, and a tile's side is 192 layers. */
    private static final int MAX_TILES_UP = 300;

    /** How far an endless plane is walkable beyond everything else, in metres, at the least. */
    private static final double PLANE_MARGIN = 20;

    static NavGrid around(List<Solid> solids, double cellSize) {
        List<Aabb> boxes = solids.stream().map(NavGrid::extent).toList();
        boolean endless = solids.stream().anyMatch(solid -> solid.shape() instanceof Plane);
        Aabb level = boxes.stream().reduce(Aabb::union).orElseThrow().grown(endless ? PLANE_MARGIN : 2 * cellSize);
        double tile = TILE_CELLS * cellSize;
        Vec3 origin = Vec3.ZERO;
        int[] tiles = new int[3];
        boolean cropped = false;
        for (int axis = 0; axis < 3; axis++) {
            double first = Math.floor(level.min().get(axis) / tile);
            double end = Math.ceil(level.max().get(axis) / tile);
            tiles[axis] = (int) Math.min(end - first, axis == 1 ? MAX_TILES_UP : MAX_TILES);
            cropped |= tiles[axis] < end - first;
            // A level that is too large is cut down to where most of its colliders are.
            double centered = Math.rint(median(boxes, axis) / tile - tiles[axis] / 2.0);
            origin = origin.with(axis, tile * Math.max(first, Math.min(centered, end - tiles[axis])));
        }
        return new NavGrid(origin, tiles[0], tiles[1], tiles[2], cellSize, cropped);
    }

    double layerHeight() {
        return cellSize / 4;
    }

    double tileSize() {
        return TILE_CELLS * cellSize;
    }

    Vec3 size() {
        return new Vec3(tilesX, tilesY, tilesZ).times(tileSize());
    }

    /** Returns a tile's column with a border of cells around it, relative to the origin. */
    Aabb tile(int x, int z, int borderCells) {
        Vec3 border = new Vec3(1, 0, 1).times(borderCells * cellSize);
        return new Aabb(
                new Vec3(x, 0, z).times(tileSize()).minus(border),
                new Vec3(x + 1, tilesY, z + 1).times(tileSize()).plus(border));
    }

    private static Aabb extent(Solid solid) {
        if (solid.shape() instanceof Plane) {
            return new Sphere(0).bounds(solid.pose());
        }
        return solid.shape() instanceof ReverseSphere room
                ? new Sphere(room.radius()).bounds(solid.pose())
                : solid.bounds();
    }

    private static double median(List<Aabb> boxes, int axis) {
        return boxes.stream()
                .mapToDouble(box -> box.center().get(axis))
                .sorted()
                .toArray()[boxes.size() / 2];
    }
}
