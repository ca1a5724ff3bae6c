package dev.carom.geometry.internal;

import dev.carom.geometry.Box;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;

/**
 * The shortest move that takes a segment out of a convex piece, by separating axes. It runs along a face's normal or
 * across the segment and an edge. Trying any other direction is harmless, because it can only be longer.
 */
final class SegmentEscape {
    /** How many directions around a segment are tried against a cylinder's rims, on each half turn. */
    private static final int RIM_SAMPLES = 16;

    private static final int RIM_REFINEMENTS = 48;

    private SegmentEscape() {}

    /** Sets the distance and normal for the segment that the proximity holds. */
    static void find(Shape shape, int piece, Proximity out) {
        out.set(Double.NEGATIVE_INFINITY, 0, 1, 0, true);
        if (shape instanceof TriangleMesh) {
            tryTriangle(shape, piece, piece, out);
        } else if (shape instanceof ConvexHull hull) {
            for (int triangle = 0; triangle < ShapeAccess.facets(hull).count; triangle++) {
                tryTriangle(shape, piece, triangle, out);
            }
        } else {
            tryBothWays(shape, piece, 0, 1, 0, out);
        }
        if (shape instanceof Box) {
            tryBothWays(shape, piece, 1, 0, 0, out);
            tryBothWays(shape, piece, 0, 0, 1, out);
        }
        // These are a box's edges and a round shape's axis, and they cover whatever is too thin to have others.
        tryEdge(shape, piece, 0, 0, 1, out);
        tryEdge(shape, piece, 0, 1, 0, out);
        tryEdge(shape, piece, 1, 0, 0, out);
        if (shape instanceof Cylinder) {
            tryBothWays(shape, piece, out.startX, 0, out.startZ, out);
            tryBothWays(shape, piece, out.startX + out.spanX, 0, out.startZ + out.spanZ, out);
            tryRims(shape, 1, out);
            tryRims(shape, -1, out);
        }
    }

    private static void tryTriangle(Shape shape, int piece, int triangle, Proximity out) {
        Facets facets = Support.facets(shape);
        double[] normals = facets.normals;
        double[] points = facets.points;
        int at = 3 * triangle;
        tryBothWays(shape, piece, normals[at], normals[at + 1], normals[at + 2], out);
        for (int corner = 0; corner < 3; corner++) {
            int from = facets.corners[at + corner];
            int to = facets.corners[at + (corner + 1) % 3];
            // A solid's neighbouring triangle lists the same edge the other way round.
            if (!facets.solid || from < to) {
                double x = points[to] - points[from];
                double y = points[to + 1] - points[from + 1];
                double z = points[to + 2] - points[from + 2];
                tryEdge(shape, piece, x, y, z, out);
            }
        }
    }

    /** A rim has no list of edges, so search the directions across the segment that lean toward one cap. */
    private static void tryRims(Shape cylinder, int cap, Proximity out) {
        double step = 2.0 / RIM_SAMPLES;
        double before = Double.NEGATIVE_INFINITY;
        double here = tryAcross(cylinder, cap, -1, out);
        for (int sample = 0; sample <= RIM_SAMPLES; sample++) {
            double turn = sample * step - 1;
            double next = sample < RIM_SAMPLES ? tryAcross(cylinder, cap, turn + step, out) : Double.NEGATIVE_INFINITY;
            if (here >= before && here >= next) {
                refineRim(cylinder, cap, Math.max(-1, turn - step), Math.min(1, turn + step), out);
            }
            before = here;
            here = next;
        }
    }

    private static void refineRim(Shape cylinder, int cap, double from, double to, Proximity out) {
        double low = from;
        double high = to;
        for (int refinement = 0; refinement < RIM_REFINEMENTS; refinement++) {
            double third = (high - low) / 3;
            if (tryAcross(cylinder, cap, low + third, out) < tryAcross(cylinder, cap, high - third, out)) {
                low += third;
            } else {
                high -= third;
            }
        }
    }

    /** Tries the direction across the segment at 2·atan(turn) from the one that leans most toward a cap. */
    private static double tryAcross(Shape cylinder, int cap, double turn, Proximity out) {
        double x = out.spanX;
        double y = out.spanY;
        double z = out.spanZ;
        double level = 2 * turn * Math.sqrt(x * x + y * y + z * z);
        double leaning = cap * (1 - turn * turn);
        return tryDirection(
                cylinder, 0, level * z - leaning * x * y, leaning * (x * x + z * z), -level * x - leaning * z * y, out);
    }

    private static void tryEdge(Shape shape, int piece, double x, double y, double z, Proximity out) {
        tryBothWays(
                shape,
                piece,
                y * out.spanZ - z * out.spanY,
                z * out.spanX - x * out.spanZ,
                x * out.spanY - y * out.spanX,
                out);
    }

    private static void tryBothWays(Shape shape, int piece, double x, double y, double z, Proximity out) {
        tryDirection(shape, piece, x, y, z, out);
        tryDirection(shape, piece, -x, -y, -z, out);
    }

    /** Returns the gap along a direction of any length, and keeps it if it is the widest so far. */
    private static double tryDirection(Shape shape, int piece, double x, double y, double z, Proximity out) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length < PointDistance.NO_LENGTH) {
            return Double.NEGATIVE_INFINITY;
        }
        double nx = x / length;
        double ny = y / length;
        double nz = z / length;
        double start = nx * out.startX + ny * out.startY + nz * out.startZ;
        double span = nx * out.spanX + ny * out.spanY + nz * out.spanZ;
        double gap = start + Math.min(0, span) - Support.reach(shape, piece, nx, ny, nz);
        if (gap > out.distance) {
            out.set(gap, nx, ny, nz, true);
        }
        return gap;
    }
}
