package dev.carom.views.internal.tools.context;

import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Separation;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.BroadphaseSystem;
import dev.carom.physics.Cell;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.FaceSnap;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.NeighbourOverlap;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows how things being dragged meet the level: what they are sunk into, the faces they lie on, and their cells. */
public final class PlacementFeedback {
    /** Of a larger selection, only the first this many are tested. */
    private static final int MAX_TESTED = 64;

    private static final int MAX_OVERLAPS_SHOWN = 12;

    /** With more cells than this along a side, only the box around them is drawn. */
    private static final int MAX_CELL_LINES = 40;

    /** The patch of grid reaches this many lines to each side. */
    private static final int GRID_LINES = 4;

    private final DebugDraw.Builder debugDraw = DebugDraw.builder();
    private final List<String> lines = new ArrayList<>();
    private final NearbyColliders nearby;

    PlacementFeedback(NearbyColliders nearby, String readout) {
        this.nearby = nearby;
        lines.add(readout);
    }

    public DebugDraw.Builder debugDraw() {
        return debugDraw;
    }

    String text() {
        return String.join("\n", lines);
    }

    void addFaceSnaps(List<FaceSnap> faceSnaps) {
        debugDraw.role(ColorRole.GOOD).opacity(1).width(2).onTop(true);
        faceSnaps.forEach(flush -> debugDraw.path(flush.face().outline()));
        if (!faceSnaps.isEmpty()) {
            lines.add(faceSnaps.stream()
                    .map(flush -> nearby.nameOf(flush.neighbour()))
                    .distinct()
                    .collect(Collectors.joining(" and ", "Flush with ", "")));
        }
    }

    /** Draws a patch of the snapping grid, which fades out around a point of a surface. */
    public void addGrid(Pose frame, int up, double step) {
        debugDraw.role(ColorRole.TEXT).width(1).onTop(true);
        for (int side = 1; side <= 2; side++) {
            Vec3 across = Axes.unit((up + side) % 3).times(step);
            Vec3 along = Axes.unit((up + 3 - side) % 3).times(step);
            for (int line = -GRID_LINES; line <= GRID_LINES; line++) {
                for (int piece = -GRID_LINES; piece < GRID_LINES; piece++) {
                    double strength = 1 - Math.hypot(line, piece + 0.5) / GRID_LINES;
                    Vec3 from = across.times(line).plus(along.times(piece));
                    if (strength > 0) {
                        debugDraw.opacity(0.55 * strength).line(frame.toWorld(from), frame.toWorld(from.plus(along)));
                    }
                }
            }
        }
    }

    /** Draws a vertical line from the entries' underside to the surface below, with its length. */
    public void addHeight(List<SceneEntry> entries) {
        Aabb bounds = WorldShape.boundsOf(entries.stream().map(WorldShape::of).toList());
        Vec3 underside = bounds.center().with(1, bounds.min().y());
        nearby.under(underside.plus(Vec3.Y.times(PhysicsLimits.MIN_SIZE))).ifPresent(spot -> {
            double height = Decimals.tidy(underside.y() - spot.point().y());
            if (height >= PhysicsLimits.MIN_SIZE) {
                debugDraw
                        .role(ColorRole.GHOST)
                        .opacity(0.8)
                        .width(1)
                        .onTop(true)
                        .line(underside, spot.point())
                        .marker(spot.point());
                lines.add(Rounding.metres(height) + " above "
                        + nearby.nameOf(spot.on().orElseThrow()));
            }
        });
    }

    /** The engine never pairs two statics, so the overlaps are found here, with its shape tests. */
    void addOverlaps(List<SceneEntry> entries) {
        List<NeighbourOverlap> overlaps = solids(entries)
                .flatMap(placed -> nearby.overlaps(placed).stream())
                .sorted(Comparator.comparingDouble(NeighbourOverlap::depth).reversed())
                .toList();
        drawOverlaps(debugDraw, overlaps, ColorRole.CONTACT);
        if (!overlaps.isEmpty()) {
            long others = overlaps.stream()
                            .map(overlap -> overlap.neighbour().id())
                            .distinct()
                            .count()
                    - 1;
            lines.add(Rounding.metres(overlaps.get(0).depth()) + " into "
                    + nearby.nameOf(overlaps.get(0).neighbour())
                    + (others > 0 ? ", and in " + Counts.text(others) + " more" : ""));
        }
    }

    /** Outlines what is run into, with an arrow for the shortest way out. */
    public static void drawOverlaps(DebugDraw.Builder debugDraw, List<NeighbourOverlap> overlaps, ColorRole role) {
        for (NeighbourOverlap overlap : overlaps.subList(0, Math.min(overlaps.size(), MAX_OVERLAPS_SHOWN))) {
            WorldShape other = overlap.neighbour().placed();
            Separation separation = overlap.separation();
            debugDraw
                    .role(role)
                    .opacity(1)
                    .width(2)
                    .onTop(true)
                    .arrow(separation.reversed().point(), separation.point());
            debugDraw.marker(separation.point());
            if (overlap.neighbour().bounds().isFinite() && !(other.shape() instanceof TriangleMesh)) {
                debugDraw.opacity(0.8).width(1.5).outline(other.shape(), other.pose());
            }
        }
    }

    /** Draws the cells that the bounds of the colliders cover. A dynamic body shows in the engine's own. */
    void addCells(List<SceneEntry> entries, double size, Vec3 origin) {
        List<WorldShape> solids = solids(entries.stream()
                        .filter(entry -> !entry.bodyType().equals(Optional.of(BodyType.DYNAMIC)))
                        .toList())
                .toList();
        if (solids.isEmpty() || !(size > 0)) {
            return;
        }
        Aabb bounds = WorldShape.boundsOf(solids);
        Cell first = BroadphaseSystem.cellOf(bounds.min().minus(origin), size);
        Cell last = BroadphaseSystem.cellOf(bounds.max().minus(origin), size);
        Vec3 counts = new Vec3(last.x() - first.x() + 1.0, last.y() - first.y() + 1.0, last.z() - first.z() + 1.0);
        Vec3 low = origin.plus(new Vec3((double) first.x(), (double) first.y(), (double) first.z()).times(size));
        Vec3 span = counts.times(size);
        debugDraw
                .role(ColorRole.CELL)
                .opacity(0.6)
                .width(1)
                .onTop(false)
                .box(new Aabb(low, low.plus(span)))
                .opacity(0.35);
        for (int axis = 0; axis < 3; axis++) {
            for (int line = 1; line < counts.get(axis) && counts.get(axis) <= MAX_CELL_LINES; line++) {
                Vec3 corner = low.plus(Axes.unit(axis).times(line * size));
                debugDraw.box(new Aabb(corner, corner.plus(span.with(axis, 0))));
            }
        }
        lines.add(Rounding.text(counts, " × ") + " cells of " + Rounding.metres(size));
    }

    private static Stream<WorldShape> solids(List<SceneEntry> entries) {
        return entries.stream()
                .limit(MAX_TESTED)
                .filter(entry -> entry.shape()
                        .filter(shape -> !(shape instanceof Plane || shape instanceof ReverseSphere))
                        .isPresent())
                .map(WorldShape::of);
    }
}
