package dev.carom.geometry.internal;

import dev.carom.geometry.Box;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;

/** Finds the pieces of a shape that may matter in a region of its local space. Any shape but a mesh gives piece 0. */
public final class Pieces {
    private Pieces() {}

    /** Replaces the list's content by the pieces that may meet a box. */
    public static void overlapping(
            Shape shape, double minX, double minY, double minZ, double maxX, double maxY, double maxZ, IntList out) {
        if (shape instanceof TriangleMesh mesh) {
            ShapeAccess.facets(mesh).tree.overlapping(minX, minY, minZ, maxX, maxY, maxZ, out);
        } else {
            onlyPiece(out);
        }
    }

    /** Replaces the list's content by the pieces that may come within a radius of the segment from p to p + d. */
    public static void alongSegment(
            Shape shape, double x, double y, double z, double dx, double dy, double dz, double radius, IntList out) {
        if (shape instanceof TriangleMesh mesh) {
            ShapeAccess.facets(mesh).tree.alongSegment(x, y, z, dx, dy, dz, radius, out);
        } else {
            onlyPiece(out);
        }
    }

    /** Returns a box around a placed shape, without visiting a mesh's vertices. It is loose around a turned mesh. */
    public static Aabb bounds(Shape shape, Pose pose) {
        if (!(shape instanceof TriangleMesh mesh)) {
            return shape.bounds(pose);
        }
        Aabb local = ShapeAccess.facets(mesh).tree.bounds();
        return new Box(local.halfExtents())
                .bounds(pose.times(Pose.at(local.center())))
                .grown(Bvh.GRAZE);
    }

    private static void onlyPiece(IntList out) {
        out.clear();
        out.add(0);
    }
}
