package dev.carom.geometry.internal;

import dev.carom.math.Vec3;

/** The distance from a triangle, or from a hull of them, to a point. */
final class FacetDistance {
    /** A point this far beside a triangle, in metres, is still over it, so that a shared edge leaves no crack. */
    private static final double BESIDE = 1e-11;

    /** Bounds the rounding in the test of which side of an edge a point is on, relative to the lengths in it. */
    private static final double SIDE_ERROR = 4e-15;

    private FacetDistance() {}

    static void triangle(Facets facets, int triangle, double x, double y, double z, Proximity out) {
        double[] points = facets.points;
        double nx = facets.normals[3 * triangle];
        double ny = facets.normals[3 * triangle + 1];
        double nz = facets.normals[3 * triangle + 2];
        double height = facets.height(triangle, x, y, z);
        double nearestSquared = Double.POSITIVE_INFINITY;
        double offsetX = nx * height;
        double offsetY = ny * height;
        double offsetZ = nz * height;

        // The nearest point is straight below, unless the point is not clearly within some edge.
        int from = facets.corners[3 * triangle + 2];
        for (int corner = 0; corner < 3; corner++) {
            int to = facets.corners[3 * triangle + corner];
            double ex = points[to] - points[from];
            double ey = points[to + 1] - points[from + 1];
            double ez = points[to + 2] - points[from + 2];
            double px = x - points[from];
            double py = y - points[from + 1];
            double pz = z - points[from + 2];
            from = to;
            double within = nx * (ey * pz - ez * py) + ny * (ez * px - ex * pz) + nz * (ex * py - ey * px);
            if (within > SIDE_ERROR * size(ex, ey, ez) * size(px, py, pz)) {
                continue;
            }
            double along = Segments.fraction(px * ex + py * ey + pz * ez, ex * ex + ey * ey + ez * ez);
            px -= along * ex;
            py -= along * ey;
            pz -= along * ez;
            double squared = px * px + py * py + pz * pz;
            if (squared < nearestSquared) {
                nearestSquared = squared;
                offsetX = px;
                offsetY = py;
                offsetZ = pz;
            }
        }

        boolean hasArea = nx != 0 || ny != 0 || nz != 0;
        if (hasArea && size(offsetX - nx * height, offsetY - ny * height, offsetZ - nz * height) <= BESIDE) {
            double side = height < 0 ? -1 : 1;
            out.set(Math.abs(height), side * nx, side * ny, side * nz, true);
        } else {
            out.setOffset(offsetX, offsetY, offsetZ, 0, false);
        }
    }

    static void hull(Facets facets, double x, double y, double z, Proximity out) {
        if (facets.solid && facets.count > 2 * HullTopology.FEW && descend(facets, x, y, z, out)) {
            return;
        }
        int highest = 0;
        double greatestHeight = Double.NEGATIVE_INFINITY;
        for (int triangle = 0; triangle < facets.count; triangle++) {
            double height = facets.height(triangle, x, y, z);
            if (height > greatestHeight) {
                greatestHeight = height;
                highest = triangle;
            }
        }
        if (facets.solid && greatestHeight <= BESIDE) {
            double[] normals = facets.normals;
            out.set(greatestHeight, normals[3 * highest], normals[3 * highest + 1], normals[3 * highest + 2], true);
            return;
        }
        triangle(facets, highest, x, y, z, out);
        if (!out.onFace) {
            nearestFacing(facets, highest, x, y, z, out);
        }
    }

    /**
     * Walks over a large hull to ever nearer triangles, and tells whether that found the nearest from outside.
     */
    private static boolean descend(Facets facets, double x, double y, double z, Proximity out) {
        HullTopology topology = facets.topology();
        Vec3 center = facets.mass().centroid();
        out.setOffset(x - center.x(), y - center.y(), z - center.z(), 0, false);
        int nearest = topology.supportTriangle(out.nx, out.ny, out.nz);
        double least = Double.POSITIVE_INFINITY;
        for (int from = -1; from != nearest; ) {
            from = nearest;
            for (int corner = 3 * from; corner < 3 * from + 3; corner++) {
                for (int triangle : topology.around[facets.corners[corner] / 3]) {
                    triangle(facets, triangle, x, y, z, out);
                    if (out.onFace && facets.height(triangle, x, y, z) > 0) {
                        return true;
                    }
                    if (out.distance < least) {
                        least = out.distance;
                        nearest = triangle;
                    }
                }
            }
        }
        triangle(facets, nearest, x, y, z, out);
        // The nearest point is proved by the plane through it, which must have the whole hull behind it.
        double reach =
                HullTopology.dot(facets.points, topology.support(out.nx, out.ny, out.nz), out.nx, out.ny, out.nz);
        return out.distance > BESIDE && out.normalDot(x, y, z) - reach >= out.distance - BESIDE;
    }

    private static void nearestFacing(Facets facets, int measured, double x, double y, double z, Proximity out) {
        int nearest = measured;
        double least = out.distance;
        for (int triangle = 0; triangle < facets.count; triangle++) {
            if (facets.solid && facets.height(triangle, x, y, z) <= 0) {
                continue;
            }
            triangle(facets, triangle, x, y, z, out);
            if (out.onFace) {
                return;
            }
            if (out.distance < least) {
                least = out.distance;
                nearest = triangle;
            }
        }
        triangle(facets, nearest, x, y, z, out);
    }

    private static double size(double x, double y, double z) {
        return Math.abs(x) + Math.abs(y) + Math.abs(z);
    }
}
