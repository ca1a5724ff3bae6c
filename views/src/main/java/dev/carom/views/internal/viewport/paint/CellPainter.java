package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.DepthOrder;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Draws the occupied broadphase cells, brighter the fuller they are. Back faces, and faces shared by two occupied
 * cells, are culled, so only the outside of a pile is drawn.
 */
final class CellPainter {
    private static final int MAX_DRAWN = 1200;

    /** Among more cells than this, one that holds a single body has only its edges. */
    private static final int MAX_FAINTLY_FILLED = 400;

    /** Cells fade in between these sizes in pixels. */
    private static final double SMALLEST = 4;

    private static final double FULL_SIZE = 30;

    private final DepthOrder order = new DepthOrder();

    /** The load of each cell that is drawn. Sleeping and waking bodies have a cell each in the same place. */
    private final PlaceCounts loads = new PlaceCounts(MAX_DRAWN);

    private final PlaceCounts drawnCells = new PlaceCounts(MAX_DRAWN);
    private final PlaceCounts drawnEdges = new PlaceCounts(12 * MAX_DRAWN);

    /** A cell, or in doubled coordinates the middle of an edge. */
    private record Place(long x, long y, long z, double size) {
        long key() {
            return PlaceCounts.key(x, y, z, size);
        }

        Place moved(int axis, int steps) {
            return new Place(
                    x + (axis == 0 ? steps : 0), y + (axis == 1 ? steps : 0), z + (axis == 2 ? steps : 0), size);
        }
    }

    void draw(Clipper clipper, VisibleScene visible, Annotations annotations) {
        Cells cells = visible.frame().cells();
        if (cells.count == 0 || !visible.renderOptions().shows(Overlay.CELLS)) {
            return;
        }
        int inView =
                findInView(clipper.projection, cells, visible.renderOptions().cut());
        int shown = Math.min(MAX_DRAWN, order.size());
        loads.clear();
        drawnCells.clear();
        drawnEdges.clear();
        for (int rank = 0; rank < shown; rank++) {
            loads.add(placeOf(cells, order.item(rank)).key(), cells.loads[order.item(rank)]);
        }
        int fullest = (int) Math.max(4, BodyColors.roundedUp(cells.highestLoad()));
        int color = visible.renderOptions().palette().argb(ColorRole.CELL);
        clipper.stroke(color, 1, false, 0);
        for (int rank = 0; rank < shown; rank++) {
            int cell = order.item(rank);
            Place place = placeOf(cells, cell);
            if (drawnCells.add(place.key(), 1)) {
                draw(
                        clipper,
                        visible,
                        cell,
                        Paint.fading(color),
                        Math.min(1, (loads.of(place.key()) - 1.0) / (fullest - 1)));
            }
        }
        annotations.capped(shown, inView, "cells");
        List<Integer> shades = IntStream.rangeClosed(1, 5)
                .mapToObj(step -> (step * 51) << 24 | (color & 0xffffff))
                .toList();
        annotations
                .legend()
                .add(LegendEntry.ramp(ValueText.rounded(cells.size) + " m cells:", shades, "1", fullest + " bodies"));
    }

    /** Sorts the cells that are large enough to see, and returns how many are in view at any size. */
    private int findInView(ViewProjection projection, Cells cells, CutPlane cut) {
        order.clear();
        int inView = 0;
        for (int cell = 0; cell < cells.count; cell++) {
            double size = cells.sizeOf(cell);
            double x = cells.origin.x() + (cells.coordinates[3 * cell] + 0.5) * size;
            double y = cells.origin.y() + (cells.coordinates[3 * cell + 1] + 0.5) * size;
            double z = cells.origin.z() + (cells.coordinates[3 * cell + 2] + 0.5) * size;
            double depth = projection.along(projection.forward, x, y, z);
            if (projection.sees(
                            projection.along(projection.right, x, y, z),
                            projection.along(projection.up, x, y, z),
                            depth,
                            size)
                    && cut.beyond(x, y, z) <= 0) {
                inView++;
                if (size * projection.scale(depth) >= SMALLEST) {
                    order.add(cell, (float) -projection.nearness(depth));
                }
            }
        }
        order.sort();
        return inView;
    }

    private void draw(Clipper clipper, VisibleScene visible, int cell, long paint, double fullness) {
        Cells cells = visible.frame().cells();
        Aabb box = cells.bounds(cell);
        Place place = placeOf(cells, cell);
        double pixels = place.size() * clipper.projection.scale(box.center());
        double strength = 0.55 + 0.45 * Math.max(0, Math.min(1, (pixels - SMALLEST) / (FULL_SIZE - SMALLEST)));
        clipper.forget();
        for (int corner = 0; corner < 8; corner++) {
            clipper.worldVertex(
                    ((corner & 1) == 0 ? box.min() : box.max()).x(),
                    ((corner & 2) == 0 ? box.min() : box.max()).y(),
                    ((corner & 4) == 0 ? box.min() : box.max()).z());
        }
        Vec3 ahead = visible.camera().directionTo(box.center());
        for (int axis = 0; axis < 3; axis++) {
            // Faces seen nearly edge on would pile their lines up into a bright bar.
            double facing = Math.min(1, 5 * Math.abs(ahead.get(axis)));
            double eye = visible.eye().get(axis);
            int side = eye > box.max().get(axis) ? 1 : eye < box.min().get(axis) ? -1 : 0;
            if (visible.camera().orthographic()) {
                side = facing < 1e-6 ? 0 : ahead.get(axis) < 0 ? 1 : -1;
            }
            if (side != 0 && loads.of(place.moved(axis, side).key()) == 0) {
                face(
                        clipper,
                        place,
                        axis,
                        side,
                        paint,
                        fullness == 0 && order.size() > MAX_FAINTLY_FILLED ? 0 : strength * (0.02 + 0.2 * fullness),
                        facing * strength * (0.28 + 0.55 * fullness));
            }
        }
    }

    /** The cell's corners are the clipper's vertices 0 to 7, with one bit for each axis. */
    private void face(Clipper clipper, Place place, int axis, int side, long paint, double fill, double stroke) {
        int first = side > 0 ? 1 << axis : 0;
        int across = 1 << (axis + 1) % 3;
        int other = 1 << (axis + 2) % 3;
        if (fill > 0) {
            clipper.triangle(
                    clipper.drawList.faint, paint, first, first + across, first + across + other, fill, fill, fill);
            clipper.triangle(
                    clipper.drawList.faint, paint, first, first + across + other, first + other, fill, fill, fill);
        }
        edge(clipper, place, first, first + across, stroke);
        edge(clipper, place, first, first + other, stroke);
        edge(clipper, place, first + across, first + across + other, stroke);
        edge(clipper, place, first + other, first + across + other, stroke);
    }

    private void edge(Clipper clipper, Place cell, int from, int to, double opacity) {
        Place middle = new Place(
                2 * cell.x() + (from & 1) + (to & 1),
                2 * cell.y() + (from >> 1 & 1) + (to >> 1 & 1),
                2 * cell.z() + (from >> 2) + (to >> 2),
                cell.size());
        if (drawnEdges.add(middle.key(), 1)) {
            clipper.line(from, to, opacity, opacity);
        }
    }

    private static Place placeOf(Cells cells, int cell) {
        return new Place(
                cells.coordinates[3 * cell],
                cells.coordinates[3 * cell + 1],
                cells.coordinates[3 * cell + 2],
                cells.sizeOf(cell));
    }
}
