package dev.carom.bridge.internal;

import dev.carom.bridge.NavSettings;
import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshParams;

/** Puts a navmesh together from tiles, and keeps those whose solids have not changed since the last time. */
final class RecastBaker {
    private Map<RecastTile.Input, Optional<RecastTile>> baked = Map.of();

    BakedNavMesh bake(List<Solid> solids, NavSettings settings) {
        NavGrid grid = NavGrid.around(solids, settings.cellSize());
        List<RecastTile> tiles;
        try {
            tiles = tiles(solids, grid, settings);
        } catch (RuntimeException e) {
            return BakedNavMesh.none("Recast failed (" + e + "). Try another NavSettings.cellSize");
        }
        if (tiles.isEmpty()) {
            return BakedNavMesh.none("no surface is level and wide enough for an agent");
        }
        return new BakedNavMesh(
                new DetourQuery(join(tiles, grid), grid.origin(), settings),
                surface(tiles),
                grid.cropped() ? croppedNotice(grid) : "");
    }

    private List<RecastTile> tiles(List<Solid> solids, NavGrid grid, NavSettings settings) {
        Map<RecastTile.Input, Optional<RecastTile>> now = new LinkedHashMap<>();
        for (int z = 0; z < grid.tilesZ(); z++) {
            for (int x = 0; x < grid.tilesX(); x++) {
                RecastTile.Input input = RecastTile.Input.of(solids, grid, settings, x, z);
                Optional<RecastTile> known = baked.get(input);
                now.put(input, known != null ? known : RecastTile.bake(input));
            }
        }
        baked = now;
        return now.values().stream().flatMap(Optional::stream).toList();
    }

    /** Always builds a new NavMesh: reusing one would make polygon ids and link order, which break ties, depend on edits. */
    private static NavMesh join(List<RecastTile> tiles, NavGrid grid) {
        NavMeshParams layout = new NavMeshParams();
        layout.tileWidth = (float) grid.tileSize();
        layout.tileHeight = (float) grid.tileSize();
        layout.maxTiles = tiles.size();
        layout.maxPolys = tiles.stream()
                .mapToInt(tile -> tile.data().header.polyCount)
                .max()
                .orElseThrow();
        NavMesh mesh = new NavMesh(layout, RecastTile.POLYGON_CORNERS);
        tiles.forEach(tile -> mesh.addTile(tile.data(), 0, 0));
        return mesh;
    }

    private static TriangleMesh surface(List<RecastTile> tiles) {
        List<Vec3> vertices = new ArrayList<>();
        List<Triangle> triangles = new ArrayList<>();
        for (RecastTile tile : tiles) {
            int base = vertices.size();
            vertices.addAll(tile.vertices());
            tile.triangles()
                    .forEach(own -> triangles.add(new Triangle(base + own.a(), base + own.b(), base + own.c())));
        }
        return TriangleMesh.of(vertices, triangles);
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
}
