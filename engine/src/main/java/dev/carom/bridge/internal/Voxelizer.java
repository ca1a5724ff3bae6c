package dev.carom.bridge.internal;

import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.internal.Bvh;
import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.Pieces;
import dev.carom.geometry.internal.Proximity;
import dev.carom.geometry.internal.SphereSweep;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.RecastRasterization;

/**
 * Fills Recast's heightfield from the shapes themselves, by sphere casts down and up each column, with a sphere
 * as wide as a cell. Rasterising their triangles would leave thick walls hollow, with a walkable floor inside.
 */
final class Voxelizer {
    private static final int BLOCKED = 0;
    private static final int WALKABLE = 63;

    private final List<Solid> solids;
    private final NavGrid grid;
    private final double radius;
    private final double leastUp;
    private final Bvh tree = new Bvh();
    private final IntList nearSolids = new IntList();
    private final IntList pieces = new IntList();
    private final Proximity touch = new Proximity();
    private final List<Span> column = new ArrayList<>();

    /** A solid stretch of a column, between two heights in the world. */
    private record Span(double bottom, double top, boolean walkable) {}

    Voxelizer(List<Solid> solids, NavGrid grid, double maxSlopeDegrees) {
        this.solids = solids;
        this.grid = grid;
        // Just over half a cell: no wall, however thin, fits between the spheres of two neighbouring columns.
        radius = 0.501 * grid.cellSize();
        leastUp = StrictMath.cos(StrictMath.toRadians(maxSlopeDegrees)) - 1e-9;
        double[] boxes = solids.stream()
                .map(Solid::bounds)
                .flatMap(box -> Stream.of(box.min(), box.max()))
                .flatMapToDouble(corner -> IntStream.range(0, 3).mapToDouble(corner::get))
                .toArray();
        tree.build(boxes, solids.size());
    }

    /** Fills a field whose lowest corner in the world is given. */
    void fill(Heightfield field, Vec3 corner, int climbLayers) {
        for (int z = 0; z < field.height; z++) {
            for (int x = 0; x < field.width; x++) {
                scan(corner.plus(new Vec3(x + 0.5, 0, z + 0.5).times(grid.cellSize())));
                // Recast lets a span that comes later and lower make the one above it walkable.
                column.sort(Comparator.comparingDouble(Span::top));
                for (Span span : column) {
                    int top = Math.max(1, (int) Math.ceil(layer(span.top) - 1e-6));
                    int bottom = Math.min(top - 1, (int) layer(span.bottom));
                    RecastRasterization.addSpan(
                            field, x, z, bottom, top, span.walkable ? WALKABLE : BLOCKED, climbLayers);
                }
            }
        }
    }

    private double layer(double height) {
        return Math.max(0, (height - grid.origin().y()) / grid.layerHeight());
    }

    private void scan(Vec3 foot) {
        Vec3 head = foot.plus(Vec3.Y.times(grid.size().y()));
        column.clear();
        tree.alongSegment(foot.x(), foot.y(), foot.z(), 0, head.y() - foot.y(), 0, radius, nearSolids);
        for (int i = 0; i < nearSolids.size(); i++) {
            Solid solid = solids.get(nearSolids.get(i));
            if (solid.shape() instanceof ReverseSphere) {
                Vec3 middle = foot.with(1, solid.pose().position().y());
                addSpans(solid, foot, middle);
                addSpans(solid, middle, head);
            } else {
                addSpans(solid, foot, head);
            }
        }
    }

    private void addSpans(Solid solid, Vec3 foot, Vec3 head) {
        Vec3 low = solid.pose().toLocal(foot);
        Vec3 high = solid.pose().toLocal(head);
        Vec3 rise = high.minus(low);
        Vec3 up = rise.normalized();
        double height = head.y() - foot.y();
        Pieces.alongSegment(solid.shape(), low.x(), low.y(), low.z(), rise.x(), rise.y(), rise.z(), radius, pieces);
        for (int i = 0; i < pieces.size(); i++) {
            double fallen = cast(solid.shape(), pieces.get(i), high, rise.negated());
            if (fallen == SphereSweep.MISS) {
                continue;
            }
            double upness = upness(up);
            double top = head.y() - fallen * height - radius * upness;
            double risen = Math.max(0, cast(solid.shape(), pieces.get(i), low, rise));
            double bottom = foot.y() + risen * height - radius * upness(up);
            column.add(new Span(bottom, top, fallen > 0 && upness >= leastUp));
        }
    }

    private double cast(Shape shape, int piece, Vec3 from, Vec3 by) {
        return SphereSweep.cast(shape, piece, from.x(), from.y(), from.z(), by.x(), by.y(), by.z(), radius, touch);
    }

    private double upness(Vec3 up) {
        return touch.nx * up.x() + touch.ny * up.y() + touch.nz * up.z();
    }
}
