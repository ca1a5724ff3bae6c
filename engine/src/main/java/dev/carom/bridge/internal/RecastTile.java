package dev.carom.bridge.internal;

import dev.carom.bridge.NavSettings;
import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.geometry.Triangle;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilder.RecastBuilderResult;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants.PartitionType;
import org.recast4j.recast.Telemetry;

/** One tile of a navmesh, as Recast builds it: Detour's polygons, and their triangles in the world. */
record RecastTile(MeshData data, List<Vec3> vertices, List<Triangle> triangles) {
    // Recast's recommended values, except a smaller minimum region, so that a little platform stays walkable. Sizes are
    // in cells.
    private static final int MIN_REGION_SIDE = 2;
    private static final int MERGED_REGION_SIDE = 20;
    private static final int MAX_EDGE_LENGTH = 48;
    private static final float EDGE_ERROR = 1.1f;
    static final int POLYGON_CORNERS = 6;
    private static final float DETAIL_SPACING = 6;
    private static final float DETAIL_ERROR = 2;

    /** All that a tile depends on. */
    record Input(List<Solid> solids, NavGrid grid, NavSettings settings, int x, int z) {
        static Input of(List<Solid> level, NavGrid grid, NavSettings settings, int x, int z) {
            Aabb local = grid.tile(x, z, border(settings) + 1);
            Aabb reach = new Aabb(grid.origin().plus(local.min()), grid.origin().plus(local.max()));
            return new Input(
                    level.stream()
                            .filter(solid -> solid.bounds().overlaps(reach))
                            .toList(),
                    grid,
                    settings,
                    x,
                    z);
        }
    }

    /** Returns nothing for a tile with no walkable surface. */
    static Optional<RecastTile> bake(Input input) {
        if (input.solids.isEmpty()) {
            return Optional.empty();
        }
        RecastConfig config = config(input.grid, input.settings);
        Aabb box = input.grid.tile(input.x, input.z, config.borderSize);
        int side = NavGrid.TILE_CELLS + 2 * config.borderSize;
        Heightfield field = new Heightfield(
                side,
                side,
                DetourQuery.floats(box.min()),
                DetourQuery.floats(box.max()),
                config.cs,
                config.ch,
                config.borderSize);
        new Voxelizer(input.solids, input.grid, input.settings.maxSlope())
                .fill(field, input.grid.origin().plus(box.min()), config.walkableClimb);
        RecastBuilderResult built = new RecastBuilder().build(input.x, input.z, List::of, config, field, new Quiet());
        if (built.getMesh().npolys == 0) {
            return Optional.empty();
        }
        MeshData data = NavMeshBuilder.createNavMeshData(detourInput(built, config));
        return Optional.of(withSurface(data, built.getMeshDetail(), input.grid.origin()));
    }

    /** The border in cells, which lets a tile erode by the agent's radius around its neighbours' walls too. */
    private static int border(NavSettings settings) {
        return RecastConfig.calcBorder((float) settings.agentRadius(), (float) settings.cellSize());
    }

    private static float area(int sideInCells, NavGrid grid) {
        double side = sideInCells * grid.cellSize();
        return (float) (side * side);
    }

    private static RecastConfig config(NavGrid grid, NavSettings settings) {
        // A slope is a stair of cells, so the climb must allow one step of it. The ledge filter would want two.
        double slopeStep = grid.cellSize() * StrictMath.tan(StrictMath.toRadians(settings.maxSlope()));
        double climbLayers = Math.max(
                Math.floor(settings.maxClimb() / grid.layerHeight() + 1e-6),
                Math.ceil(slopeStep / grid.layerHeight() - 1e-6));
        return new RecastConfig(
                /* useTiles= */ true,
                NavGrid.TILE_CELLS,
                NavGrid.TILE_CELLS,
                border(settings),
                PartitionType.WATERSHED,
                (float) grid.cellSize(),
                (float) grid.layerHeight(),
                (float) settings.maxSlope(),
                /* filterLowHangingObstacles= */ true,
                /* filterLedgeSpans= */ false,
                /* filterWalkableLowHeightSpans= */ true,
                (float) settings.agentHeight(),
                (float) settings.agentRadius(),
                (float) ((climbLayers + 0.5) * grid.layerHeight()),
                area(MIN_REGION_SIDE, grid),
                area(MERGED_REGION_SIDE, grid),
                (float) (MAX_EDGE_LENGTH * grid.cellSize()),
                EDGE_ERROR,
                POLYGON_CORNERS,
                /* buildMeshDetail= */ true,
                DETAIL_SPACING,
                DETAIL_ERROR,
                new AreaModification(1));
    }

    private static NavMeshDataCreateParams detourInput(RecastBuilderResult built, RecastConfig config) {
        PolyMesh polygons = built.getMesh();
        PolyMeshDetail detail = built.getMeshDetail();
        NavMeshDataCreateParams input = new NavMeshDataCreateParams();
        input.tileX = built.tileX;
        input.tileZ = built.tileZ;
        input.verts = polygons.verts;
        input.vertCount = polygons.nverts;
        input.polys = polygons.polys;
        input.polyCount = polygons.npolys;
        input.polyAreas = polygons.areas;
        // Detour's default filter passes any polygon with a flag.
        input.polyFlags = IntStream.generate(() -> 1).limit(polygons.npolys).toArray();
        input.nvp = polygons.nvp;
        input.bmin = polygons.bmin;
        input.bmax = polygons.bmax;
        input.detailMeshes = detail.meshes;
        input.detailVerts = detail.verts;
        input.detailVertsCount = detail.nverts;
        input.detailTris = detail.tris;
        input.detailTriCount = detail.ntris;
        input.walkableHeight = config.walkableHeightWorld;
        input.walkableRadius = config.walkableRadiusWorld;
        input.walkableClimb = config.walkableClimbWorld;
        input.cs = config.cs;
        input.ch = config.ch;
        input.buildBvTree = true;
        return input;
    }

    /** The stride is 4: first vertex, vertex count, first triangle and triangle count; and 3 indices plus flags. */
    private static RecastTile withSurface(MeshData data, PolyMeshDetail detail, Vec3 origin) {
        List<Vec3> vertices = IntStream.range(0, detail.nverts)
                .mapToObj(vertex -> origin.plus(DetourQuery.vector(detail.verts, 3 * vertex)))
                .toList();
        List<Triangle> triangles = new ArrayList<>();
        for (int polygon = 0; polygon < detail.nmeshes; polygon++) {
            int base = detail.meshes[4 * polygon];
            for (int i = 0; i < detail.meshes[4 * polygon + 3]; i++) {
                int at = 4 * (detail.meshes[4 * polygon + 2] + i);
                triangles.add(
                        new Triangle(base + detail.tris[at], base + detail.tris[at + 1], base + detail.tris[at + 2]));
            }
        }
        return new RecastTile(data, vertices, triangles);
    }

    /** Recast prints remarks about contours that it then works around. No user can act on them. */
    private static final class Quiet extends Telemetry {
        @Override
        public void warn(String remark) {}
    }
}
