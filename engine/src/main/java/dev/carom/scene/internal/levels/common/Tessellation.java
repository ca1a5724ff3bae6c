package dev.carom.scene.internal.levels.common;

import dev.carom.geometry.Box;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Points on round shapes, for those that have to become hulls or meshes. All stand along Y, around the origin. */
public final class Tessellation {
    /** A circle of this many sides is at most 0.5% too small. */
    public static final int SIDES = 32;

    private static final int BALL_SIDES = 16;
    private static final int BALL_RINGS = 8;

    private Tessellation() {}

    /** Returns a regular polygon with a corner on +X, running toward +Z. */
    public static List<Vec3> ring(double radius, double y, int sides) {
        List<Vec3> points = new ArrayList<>();
        for (int side = 0; side < sides; side++) {
            double angle = 2 * Math.PI * side / sides;
            points.add(Decimals.tidy(new Vec3(radius * StrictMath.cos(angle), y, radius * StrictMath.sin(angle))));
        }
        return points;
    }

    /** Returns a prism, a cone or anything between. */
    public static SourceShape.Hull frustum(double bottomRadius, double topRadius, double height, int sides) {
        return hull(List.of(ring(bottomRadius, -height / 2, sides), ring(topRadius, height / 2, sides)));
    }

    /** Returns the hull of two balls whose centres are a distance apart. */
    public static SourceShape.Hull capsule(double bottomRadius, double topRadius, double distance) {
        List<List<Vec3>> rings = ballRings(bottomRadius, -distance / 2, BALL_SIDES, BALL_RINGS);
        rings.addAll(ballRings(topRadius, distance / 2, BALL_SIDES, BALL_RINGS));
        return hull(rings);
    }

    /** Returns a sphere of triangles that face inward. */
    public static SourceShape.Mesh shell(double radius) {
        List<List<Vec3>> rings = ballRings(radius, 0, SIDES, SIDES / 2);
        MeshBuilder mesh = new MeshBuilder("A sphere");
        mesh.tube(rings);
        return mesh.build();
    }

    private static List<List<Vec3>> ballRings(double radius, double centreY, int sides, int bands) {
        List<List<Vec3>> rings = new ArrayList<>();
        for (int band = 0; band <= bands; band++) {
            double angle = Math.PI * band / bands;
            rings.add(ring(radius * StrictMath.sin(angle), centreY + radius * StrictMath.cos(angle), sides));
        }
        return rings;
    }

    private static SourceShape.Hull hull(List<List<Vec3>> rings) {
        return new SourceShape.Hull(
                rings.stream().flatMap(List::stream).distinct().toList());
    }

    /** Returns the eight corners of a box. */
    public static SourceShape.Hull corners(Vec3 half) {
        List<Vec3> corners = new ArrayList<>();
        for (int bits = 0; bits < 8; bits++) {
            corners.add(half.times(new Vec3((bits & 1) * 2 - 1, (bits & 2) - 1, (bits & 4) / 2.0 - 1)));
        }
        return new SourceShape.Hull(corners);
    }

    /** Returns the surface of any finite shape as triangles. */
    public static SourceShape.Mesh triangles(SourceShape form) {
        if (form instanceof SourceShape.Mesh mesh) {
            return mesh;
        }
        ConvexHull hull = ConvexHull.of(
                form instanceof SourceShape.Primitive primitive
                        ? outline(primitive.shape()).points().stream()
                                .map(primitive.local()::point)
                                .toList()
                        : ((SourceShape.Hull) form).points());
        if (hull.triangles().isEmpty()) {
            throw UnusableException.inactive("The mesh has no surface.");
        }
        return new SourceShape.Mesh(hull.vertices(), hull.triangles());
    }

    private static SourceShape.Hull outline(Shape shape) {
        Vec3 half = shape.bounds(Pose.IDENTITY).halfExtents();
        return shape instanceof Box
                ? corners(half)
                : shape instanceof Cylinder
                        ? frustum(half.x(), half.x(), 2 * half.y(), SIDES)
                        : capsule(half.x(), half.x(), 2 * (half.y() - half.x()));
    }
}
