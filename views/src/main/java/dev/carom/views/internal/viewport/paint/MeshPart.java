package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.DepthOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A compact part of a triangle mesh, which is culled on its own and has levels of detail. Those are made by vertex
 * clustering (Rossignac and Borrel), with the vertices that parts share left in place so that no cracks open.
 */
final class MeshPart {
    private static final int MAX_FACES = 8192;

    /** Simplifying fewer would save nothing. */
    private static final int MIN_SIMPLIFIED_FACES = 24;

    private static final int KEY_BITS = 21;

    final RenderMesh full;
    final Vec3 centre;
    final double radius;
    final double longestSide;

    /** Cells smaller than this would merge few vertices. */
    private final double finestCell;

    /** By twice the binary logarithm of the cell's size. */
    private final Map<Integer, RenderMesh> levels = new HashMap<>();

    private MeshPart(RenderMesh full) {
        this.full = full;
        Aabb bounds = IntStream.range(0, full.vertexCount())
                .mapToObj(full::vertex)
                .map(point -> new Aabb(point, point))
                .reduce(Aabb::union)
                .orElseThrow();
        centre = bounds.center();
        radius = bounds.halfExtents().length();
        double[] sides = IntStream.range(0, full.triangles.length)
                .mapToDouble(corner -> full.vertex(full.triangles[corner]).distanceTo(full.vertex(full.endOf(corner))))
                .toArray();
        longestSide = Arrays.stream(sides).max().orElse(0);
        // The harmonic mean is that of the short sides, however long the others are.
        finestCell = Math.max(
                radius / (1 << (KEY_BITS - 2)),
                0.7 * sides.length / Arrays.stream(sides).map(side -> 1 / side).sum());
    }

    static List<MeshPart> split(RenderMesh whole) {
        if (whole.faceCount() <= MAX_FACES) {
            return whole.faceCount() == 0 ? List.of() : List.of(new MeshPart(whole));
        }
        List<int[]> groups = new ArrayList<>();
        halve(whole, IntStream.range(0, whole.faceCount()).toArray(), groups);
        int[] owners = new int[whole.vertexCount()];
        BitSet shared = new BitSet();
        for (int group = 1; group <= groups.size(); group++) {
            for (int face : groups.get(group - 1)) {
                for (int corner = 3 * face; corner < 3 * face + 3; corner++) {
                    int vertex = whole.triangles[corner];
                    if (owners[vertex] != 0 && owners[vertex] != group) {
                        shared.set(vertex);
                    }
                    owners[vertex] = group;
                }
            }
        }
        return groups.stream()
                .map(faces -> new MeshPart(whole.select(Arrays.stream(faces), vertex -> vertex, shared)))
                .toList();
    }

    /** Splits faces at the median along their longest extent, until the groups are small enough. */
    private static void halve(RenderMesh mesh, int[] faces, List<int[]> groups) {
        if (faces.length <= MAX_FACES) {
            groups.add(faces);
            return;
        }
        int longest = 0;
        double extent = 0;
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            DoubleSummaryStatistics places = Arrays.stream(faces)
                    .mapToDouble(face -> mesh.vertices[3 * mesh.triangles[3 * face] + along])
                    .summaryStatistics();
            longest = places.getMax() - places.getMin() > extent ? axis : longest;
            extent = Math.max(extent, places.getMax() - places.getMin());
        }
        DepthOrder order = new DepthOrder();
        order.clear();
        for (int face : faces) {
            order.add(face, (float) mesh.vertices[3 * mesh.triangles[3 * face] + longest]);
        }
        order.sort();
        halve(mesh, IntStream.range(0, faces.length / 2).map(order::item).toArray(), groups);
        halve(
                mesh,
                IntStream.range(faces.length / 2, faces.length).map(order::item).toArray(),
                groups);
    }

    /** Returns a mesh in which no vertex has moved by more than about so many metres. */
    RenderMesh within(double error) {
        if (!(error > finestCell) || full.faceCount() < MIN_SIMPLIFIED_FACES) {
            return full;
        }
        double cell = Math.min(error, 2 * radius);
        return levels.computeIfAbsent(Math.getExponent(cell * cell), level -> cluster(Math.pow(2, level / 2.0)));
    }

    /** A cell keeps its vertex that is farthest from the centre, which preserves corners and silhouettes. */
    private RenderMesh cluster(double cell) {
        Map<Long, Integer> kept = new HashMap<>();
        long[] keys = new long[full.vertexCount()];
        for (int vertex = 0; vertex < keys.length; vertex++) {
            Vec3 place =
                    full.vertex(vertex).minus(centre).plus(Vec3.all(radius)).times(1 / cell);
            keys[vertex] = full.border.get(vertex)
                    ? ~vertex
                    : ((long) place.x() << KEY_BITS | (long) place.y()) << KEY_BITS | (long) place.z();
            kept.merge(
                    keys[vertex],
                    vertex,
                    (old, next) -> full.vertex(next).distanceTo(centre)
                                    > full.vertex(old).distanceTo(centre)
                            ? next
                            : old);
        }
        int[] replacements =
                Arrays.stream(keys).mapToInt(key -> kept.getOrDefault(key, 0)).toArray();
        return full.select(IntStream.range(0, full.faceCount()), vertex -> replacements[vertex], full.border);
    }
}
