package dev.carom.geometry.internal;

import org.jspecify.annotations.Nullable;

/**
 * GJK and EPA for the cores of two bounded convex pieces, without allocating. Their Minkowski difference a − b holds the
 * origin just when they overlap. GJK finds its distance from the origin, and EPA the penetration when that is zero.
 */
final class GjkEpa {
    private static final int MAX_STEPS = 128;

    private final Simplex simplex = new Simplex();
    private final Vec3d direction = new Vec3d();
    private final Vec3d edge = new Vec3d();
    private final Vec3d exit = new Vec3d();

    /** Both searches stop within this share of the pieces' size. Flat-sided pieces finish exactly, long before. */
    private final double precision;

    private @Nullable ExpandingPolytope polytope;
    private boolean hasExpanded;

    GjkEpa(double precision) {
        this.precision = precision;
    }

    /**
     * Returns the distance between the cores, negative in an overlap, and writes the normal from b toward a. Once a plane
     * parts them by more than the limit, it returns that plane.
     */
    double measure(ConvexPiece a, ConvexPiece b, double limit, Vec3d normal) {
        hasExpanded = false;
        a.center(normal).subtract(b.center(direction)).normalize();
        if (normal.dot(normal) == 0) {
            normal.set(0, 1, 0);
        }
        simplex.size = 0;
        double distance = Double.POSITIVE_INFINITY;
        double tolerance = 0;
        for (int step = 0; step < MAX_STEPS; step++) {
            Vec3d next = support(a, b, normal, -1, simplex.points[simplex.size], simplex.onB[simplex.size]);
            double clear = normal.dot(next);
            tolerance = Math.max(
                    tolerance, precision * Math.min(next.length(), 1 + Math.abs(clear)) + 1e-15 * next.length());
            if (step > 0 && (clear > limit || distance - clear <= tolerance)) {
                return clear > limit ? clear : distance;
            }
            simplex.size++;
            double closer = simplex.reduce();
            if (closer <= tolerance || (clear <= 0 && !(closer < distance))) {
                return penetration(a, b, tolerance, normal);
            }
            if (!(closer < distance)) {
                return distance;
            }
            distance = closer;
            simplex.outward(normal);
        }
        return distance;
    }

    private Vec3d support(ConvexPiece a, ConvexPiece b, Vec3d along, double sign, Vec3d point, Vec3d onB) {
        return a.support(along, sign, point).subtract(b.support(along, -sign, onB));
    }

    private double penetration(ConvexPiece a, ConvexPiece b, double tolerance, Vec3d normal) {
        if (polytope == null) {
            polytope = new ExpandingPolytope();
        }
        ExpandingPolytope hull = polytope;
        for (hull.pointCount = 0; hull.pointCount < simplex.size; hull.pointCount++) {
            hull.points[hull.pointCount].set(simplex.points[hull.pointCount]);
            hull.onB[hull.pointCount].set(simplex.onB[hull.pointCount]);
        }
        while (hull.pointCount < 4) {
            if (!thicken(a, b, hull, tolerance)) {
                normal.set(direction);
                return 0;
            }
        }
        hull.start();
        hasExpanded = true;
        double depth = Double.POSITIVE_INFINITY;
        double room;
        do {
            int face = hull.nearestFace();
            direction.load(hull.planes, 4 * face);
            double reach =
                    direction.dot(support(a, b, direction, 1, hull.points[hull.pointCount], hull.onB[hull.pointCount]));
            if (reach < depth) {
                depth = reach;
                normal.set(direction).scale(-1);
            }
            room = depth - hull.planes[4 * face + 3];
        } while (room > tolerance && hull.grow(tolerance / 16));
        exit.set(normal).scale(-depth);
        return 0 - depth;
    }

    /** Adds a point off the point, segment or triangle so far, and tells whether the difference has one. */
    private boolean thicken(ConvexPiece a, ConvexPiece b, ExpandingPolytope hull, double tolerance) {
        Vec3d[] points = hull.points;
        int count = hull.pointCount;
        if (count == 1) {
            direction.set(0, 1, 0);
        } else if (count == 2) {
            direction.perpendicular(edge.difference(points[1], points[0]).normalize());
        } else {
            direction
                    .cross(direction.difference(points[1], points[0]), edge.difference(points[2], points[0]))
                    .normalize();
        }
        double ahead = direction.dotDifference(support(a, b, direction, 1, points[count], hull.onB[count]), points[0]);
        double behind = direction.dotDifference(points[0], support(a, b, direction, -1, edge, exit));
        if (behind > ahead) {
            points[count].set(edge);
            hull.onB[count].set(exit);
        }
        hull.pointCount++;
        return Math.max(ahead, behind) > tolerance;
    }

    /** Writes the point of b's core that was nearest to a, or deepest in it. */
    void witness(Vec3d out) {
        ExpandingPolytope hull = polytope;
        if (!hasExpanded || hull == null) {
            simplex.witness(out);
            return;
        }
        // Several faces may share the nearest plane, so look for the one that holds the way out.
        double least = Double.POSITIVE_INFINITY;
        for (int face = 0; face < hull.faceCount; face++) {
            for (simplex.size = 0; simplex.size < 3; simplex.size++) {
                int corner = hull.corners[3 * face + simplex.size];
                simplex.points[simplex.size].difference(hull.points[corner], exit);
                simplex.onB[simplex.size].set(hull.onB[corner]);
            }
            double distance = simplex.reduce();
            if (distance < least) {
                least = distance;
                simplex.witness(out);
            }
        }
    }
}
