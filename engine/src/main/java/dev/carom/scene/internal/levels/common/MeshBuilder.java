package dev.carom.scene.internal.levels.common;

import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds an indexed triangle mesh, and welds equal points. */
public final class MeshBuilder {
    private final String name;
    private final Map<Corner, Integer> numbers = new HashMap<>();
    private final List<Vec3> vertices = new ArrayList<>();
    private final List<Triangle> triangles = new ArrayList<>();
    private long offered;

    /** A point with a well-mixed hash. The plain hashes of points on a grid, as in terrain, collide by the hundred. */
    public record Corner(Vec3 point) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Corner corner && point.equals(corner.point);
        }

        @Override
        public int hashCode() {
            long mixed = 0;
            for (int axis = 0; axis < 3; axis++) {
                long bits = Double.doubleToLongBits(point.get(axis));
                mixed = (mixed ^ bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
            }
            return (int) (mixed >>> 32);
        }
    }

    /** Takes the name by which a mesh that is too large is refused. */
    public MeshBuilder(String name) {
        this.name = name;
    }

    /** Adds a counter-clockwise triangle, unless two of its corners are the same. */
    public void triangle(Vec3 a, Vec3 b, Vec3 c) {
        if (!(a.isFinite() && b.isFinite() && c.isFinite())) {
            throw new UnusableException("The mesh has a point that is not a finite number.");
        }
        Limit.TRIANGLES.check(++offered, name);
        if (a.distanceTo(b) > 0 && b.distanceTo(c) > 0 && c.distanceTo(a) > 0) {
            triangles.add(new Triangle(number(a), number(b), number(c)));
        }
    }

    public void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        triangle(a, b, c);
        triangle(a, c, d);
    }

    /** Adds a flat polygon, convex or not. */
    public void polygon(List<Vec3> corners) {
        for (Triangle piece : Polygons.triangulate(corners, name)) {
            triangle(corners.get(piece.a()), corners.get(piece.b()), corners.get(piece.c()));
        }
    }

    /** Joins each ring of points to the next with a closed band of quads. All rings have the same size. */
    public void tube(List<List<Vec3>> rings) {
        for (int ring = 1; ring < rings.size(); ring++) {
            List<Vec3> from = rings.get(ring - 1);
            List<Vec3> to = rings.get(ring);
            for (int corner = 0; corner < from.size(); corner++) {
                int next = (corner + 1) % from.size();
                quad(from.get(corner), to.get(corner), to.get(next), from.get(next));
            }
        }
    }

    public void add(SourceShape.Mesh mesh, Affine transform) {
        List<Vec3> points = mesh.vertices().stream().map(transform::point).toList();
        for (Triangle piece : mesh.triangles()) {
            triangle(points.get(piece.a()), points.get(piece.b()), points.get(piece.c()));
        }
    }

    private int number(Vec3 point) {
        return numbers.computeIfAbsent(new Corner(Decimals.tidy(point)), corner -> {
            Limit.VERTICES.check(vertices.size() + 1L, name);
            vertices.add(corner.point);
            return vertices.size() - 1;
        });
    }

    public SourceShape.Mesh build() {
        if (triangles.isEmpty()) {
            throw UnusableException.inactive("The mesh has no triangles.");
        }
        return new SourceShape.Mesh(vertices, triangles);
    }
}
