package dev.carom.bridge.internal;

import dev.carom.bridge.NavSettings;
import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.recast4j.detour.NavMesh;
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

/** Runs Recast over a level, and hands its polygons to Detour. */
final class RecastBaker {
    // Recast's own advice, but for a small least island, so that a little platform stays walkable. Sizes are in cells.
    private static final int LEAST_ISLAND_SIDE = 2;
    private static final int MERGED_REGION_SIDE = 20;
    private static final int LONGEST_EDGE = 48;
    private static final float EDGE_ERROR = 1.1f;
    private static final int POLYGON_CORNERS = 6;
    private static final float DETAIL_SPACING = 6;
    private static final float DETAIL_ERROR = 2;

    private RecastBaker() {}

    static Walkable bake(List<Solid> solids, NavSettings settings) {
        NavGrid grid = NavGrid.around(solids, settings);
        RecastConfig config = config(grid, settings);
        Heightfield field = new Heightfield(
                grid.width(), grid.depth(), new float[3], DetourQuery.floats(grid.size()), config.cs, config.ch, 0);
        new Voxelizer(solids, grid, settings.maxSlope()).fill(field, config.walkableClimb);
        try {
            RecastBuilderResult built = new RecastBuilder().build(0, 0, List::of, config, field, new Quiet());
            if (built.getMesh().npolys == 0) {
                return Walkable.none("There is no navmesh, because no surface is level and wide enough for an agent");
            }
            NavMesh mesh =
                    new NavMesh(NavMeshBuilder.createNavMeshData(detourInput(built, config)), POLYGON_CORNERS, 0);
            return new Walkable(
                    new DetourQuery(mesh, grid.origin(), settings),
                    surface(built.getMeshDetail(), grid.origin()),
                    grid.cropped() ? croppedNotice(grid) : "");
        } catch (RuntimeException e) {
            return Walkable.none("Recast could not build a navmesh (" + e + "). Try another NavSettings.cellSize");
        }
    }

    private static String croppedNotice(NavGrid grid) {
        Vec3 min = grid.origin();
        Vec3 max = min.plus(grid.size());
        return String.format(
                Locale.ROOT,
                "The navmesh covers only x %.0f to %.0f and z %.0f to %.0f. A larger NavSettings.cellSize covers more",
                min.x(),
                max.x(),
                min.z(),
                max.z());
    }

    private static RecastConfig config(NavGrid grid, NavSettings settings) {
        // A slope is a stair of cells, so the climb must allow one step of it. The ledge filter would want two.
        double slopeStep = grid.cellSize() * StrictMath.tan(StrictMath.toRadians(settings.maxSlope()));
        double climbLayers = Math.max(
                Math.floor(settings.maxClimb() / grid.layerHeight() + 1e-6),
                Math.ceil(slopeStep / grid.layerHeight() - 1e-6));
        return new RecastConfig(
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
                LEAST_ISLAND_SIDE,
                MERGED_REGION_SIDE,
                (float) (LONGEST_EDGE * grid.cellSize()),
                EDGE_ERROR,
                POLYGON_CORNERS,
                DETAIL_SPACING,
                DETAIL_ERROR,
                new AreaModification(1),
                /* buildMeshDetail= */ true);
    }

    private static NavMeshDataCreateParams detourInput(RecastBuilderResult built, RecastConfig config) {
        PolyMesh polygons = built.getMesh();
        PolyMeshDetail detail = built.getMeshDetail();
        NavMeshDataCreateParams input = new NavMeshDataCreateParams();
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

    /** Each polygon has four ints: its first vertex, their count, its first triangle, their count. So has a triangle. */
    private static TriangleMesh surface(PolyMeshDetail detail, Vec3 origin) {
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
        return TriangleMesh.of(vertices, triangles);
    }

    /** Recast prints remarks about contours that it then works around. No user can act on them. */
    private static final class Quiet extends Telemetry {
        @Override
        public void warn(String remark) {}
    }
}
