package dev.carom.geometry.internal;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;

/** How far a bounded convex piece reaches in a unit direction, and with which point. */
final class Support {
    private Support() {}

    /** Allocates nothing. */
    static double reach(Shape shape, int piece, double x, double y, double z) {
        if (shape instanceof Box box) {
            Vec3 half = box.halfExtents();
            return half.x() * Math.abs(x) + half.y() * Math.abs(y) + half.z() * Math.abs(z);
        } else if (shape instanceof Cylinder cylinder) {
            return cylinder.radius() * Math.sqrt(x * x + z * z) + cylinder.height() / 2 * Math.abs(y);
        } else if (shape instanceof Capsule capsule) {
            return capsule.radius() + capsule.halfSegment() * Math.abs(y);
        } else if (shape instanceof Sphere sphere) {
            return sphere.radius();
        }
        return HullTopology.dot(facets(shape).points, farthestVertex(shape, piece, x, y, z), x, y, z);
    }

    static Vec3 point(Shape shape, int piece, Vec3 direction) {
        double up = direction.y() < 0 ? -1 : 1;
        if (shape instanceof Box box) {
            return box.halfExtents().times(new Vec3(direction.x() < 0 ? -1 : 1, up, direction.z() < 0 ? -1 : 1));
        } else if (shape instanceof Cylinder cylinder) {
            return direction.with(1, 0).normalized().times(cylinder.radius()).with(1, up * cylinder.height() / 2);
        } else if (shape instanceof Capsule capsule) {
            return direction.times(capsule.radius()).plus(Vec3.Y.times(up * capsule.halfSegment()));
        } else if (shape instanceof Sphere sphere) {
            return direction.times(sphere.radius());
        }
        double[] points = facets(shape).points;
        int at = farthestVertex(shape, piece, direction.x(), direction.y(), direction.z());
        return new Vec3(points[at], points[at + 1], points[at + 2]);
    }

    /** Returns the triangles of a hull or a mesh. */
    static Facets facets(Shape shape) {
        return shape instanceof ConvexHull hull ? ShapeAccess.facets(hull) : ShapeAccess.facets((TriangleMesh) shape);
    }

    private static int farthestVertex(Shape shape, int piece, double x, double y, double z) {
        return shape instanceof ConvexHull
                ? facets(shape).topology().support(x, y, z)
                : farthestCorner(facets(shape), piece, x, y, z);
    }

    static int farthestCorner(Facets facets, int piece, double x, double y, double z) {
        int farthest = 0;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            int at = facets.corners[3 * piece + i];
            double reach = HullTopology.dot(facets.points, at, x, y, z);
            if (reach > greatest) {
                greatest = reach;
                farthest = at;
            }
        }
        return farthest;
    }
}
