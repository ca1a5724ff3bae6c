package dev.carom.geometry.internal;

import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The triangles of a hull or a mesh as flat arrays. Nothing changes after construction. */
public final class Facets {
    final int count;

    /** X, y and z of each vertex. */
    final double[] points;

    /** For each triangle, the offsets of its three corners in {@link #points}. */
    final int[] corners;

    /** Each triangle's unit normal, or zero where it has no area. */
    final double[] normals;

    /** Whether the triangles enclose a convex volume. */
    final boolean solid;

    /** A mesh's tree over its triangles. A hull's is empty. */
    final Bvh tree = new Bvh();

    /** Made on first use. Its fields are final, so threads that race only repeat the work. */
    private @Nullable HullTopology topology;

    private @Nullable MassProperties mass;

    private Facets(List<Vec3> vertices, List<Triangle> triangles, boolean solid) {
        this.solid = solid;
        count = triangles.size();
        points = new double[3 * vertices.size()];
        corners = new int[3 * count];
        normals = new double[3 * count];
        for (int i = 0; i < vertices.size(); i++) {
            store(vertices.get(i), points, 3 * i);
        }
        for (int i = 0; i < count; i++) {
            Triangle triangle = triangles.get(i);
            corners[3 * i] = 3 * triangle.a();
            corners[3 * i + 1] = 3 * triangle.b();
            corners[3 * i + 2] = 3 * triangle.c();
            store(ExactPredicates.normal(corner(i, 0), corner(i, 1), corner(i, 2)), normals, 3 * i);
        }
    }

    public static Facets ofHull(HullBuilder.Hull hull) {
        return new Facets(hull.vertices(), hull.triangles(), hull.solid());
    }

    public static Facets ofMesh(List<Vec3> vertices, List<Triangle> triangles) {
        Facets facets = new Facets(vertices, triangles, false);
        double[] boxes = new double[6 * facets.count];
        for (int i = 0; i < facets.count; i++) {
            store(facets.corner(i, 0).min(facets.corner(i, 1)).min(facets.corner(i, 2)), boxes, 6 * i);
            store(facets.corner(i, 0).max(facets.corner(i, 1)).max(facets.corner(i, 2)), boxes, 6 * i + 3);
        }
        facets.tree.build(boxes, facets.count);
        return facets;
    }

    /** Returns a hull's topology. */
    HullTopology topology() {
        HullTopology known = topology;
        if (known == null) {
            known = new HullTopology(this);
            topology = known;
        }
        return known;
    }

    MassProperties mass() {
        MassProperties known = mass;
        if (known == null) {
            known = MassProperties.ofHull(this);
            mass = known;
        }
        return known;
    }

    Vec3 corner(int triangle, int corner) {
        int at = corners[3 * triangle + corner];
        return new Vec3(points[at], points[at + 1], points[at + 2]);
    }

    /** Returns how far a point lies above a triangle's plane. */
    double height(int triangle, double x, double y, double z) {
        int normal = 3 * triangle;
        int at = corners[normal];
        return normals[normal] * (x - points[at])
                + normals[normal + 1] * (y - points[at + 1])
                + normals[normal + 2] * (z - points[at + 2]);
    }

    private static void store(Vec3 vector, double[] array, int at) {
        array[at] = vector.x();
        array[at + 1] = vector.y();
        array[at + 2] = vector.z();
    }
}
