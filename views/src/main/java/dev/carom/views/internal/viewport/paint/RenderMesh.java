package dev.carom.views.internal.viewport.paint;

import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A shape's triangles, with what shading and outlining need: shared vertices, the faces' planes and the edges. */
final class RenderMesh {
    /** What sort of surface it is. */
    enum Kind {
        /** Closed and convex, with flat faces. */
        FACETED,
        /** Closed and convex, around the origin, and shaded smoothly. */
        ROUND,
        /** Any triangles, seen from both sides. */
        SHEET
    }

    final Kind kind;
    final double[] vertices;
    final int[] triangles;

    /** Each face's unit normal, which points outward unless the mesh is a sheet. */
    final double[] normals;

    /** The vertices that it shares with the rest of the mesh that it is a part of. */
    final BitSet border;

    private @Nullable MeshEdges edges;

    RenderMesh(Kind kind, double[] vertices, int[] triangles, double[] normals, BitSet border) {
        this.kind = kind;
        this.vertices = vertices;
        this.triangles = triangles;
        this.normals = normals;
        this.border = border;
    }

    /** Welds equal points, and drops the faces that have no area. */
    static RenderMesh of(Kind kind, List<Vec3> points, List<Triangle> faces) {
        Map<MeshBuilder.Corner, Integer> numbers = new HashMap<>(2 * points.size());
        int[] welded = new int[points.size()];
        double[] vertices = new double[3 * points.size()];
        for (int index = 0; index < welded.length; index++) {
            // Adding zero makes −0 equal to 0.
            welded[index] = numbers.computeIfAbsent(
                    new MeshBuilder.Corner(points.get(index).plus(Vec3.ZERO)), key -> numbers.size());
            put(vertices, welded[index], points.get(index));
        }
        int[] triangles = new int[3 * faces.size()];
        double[] normals = new double[3 * faces.size()];
        int count = 0;
        for (Triangle face : faces) {
            Vec3 first = points.get(face.a());
            Vec3 normal = points.get(face.b())
                    .minus(first)
                    .cross(points.get(face.c()).minus(first))
                    .normalized();
            if (normal.length() > 0) {
                boolean isInward = kind == Kind.ROUND && normal.dot(first) < 0;
                triangles[3 * count] = welded[face.a()];
                triangles[3 * count + 1] = welded[isInward ? face.c() : face.b()];
                triangles[3 * count + 2] = welded[isInward ? face.b() : face.c()];
                put(normals, count++, isInward ? normal.negated() : normal);
            }
        }
        return new RenderMesh(
                kind,
                Arrays.copyOf(vertices, 3 * numbers.size()),
                Arrays.copyOf(triangles, 3 * count),
                Arrays.copyOf(normals, 3 * count),
                new BitSet());
    }

    int faceCount() {
        return triangles.length / 3;
    }

    int vertexCount() {
        return vertices.length / 3;
    }

    Vec3 vertex(int index) {
        return new Vec3(vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2]);
    }

    Vec3 normal(int face) {
        return new Vec3(normals[3 * face], normals[3 * face + 1], normals[3 * face + 2]);
    }

    /** Returns the vertex at the far end of the side that begins at a corner. */
    int endOf(int corner) {
        return triangles[corner % 3 == 2 ? corner - 2 : corner + 1];
    }

    /** They are found on first use, since most of a large level is never near enough to be outlined. */
    MeshEdges edges() {
        if (edges == null) {
            edges = new MeshEdges(this);
        }
        return edges;
    }

    /**
     * Returns some faces as a mesh of their own. A face keeps its normal, and goes if two of its corners become one.
     *
     * @param replacement gives the vertex that takes each one's place
     */
    RenderMesh select(IntStream faces, IntUnaryOperator replacement, BitSet shared) {
        int[] kept = faces.filter(face -> {
                    int a = replacement.applyAsInt(triangles[3 * face]);
                    int b = replacement.applyAsInt(triangles[3 * face + 1]);
                    int c = replacement.applyAsInt(triangles[3 * face + 2]);
                    return a != b && b != c && c != a;
                })
                .toArray();
        int[] corners = new int[3 * kept.length];
        double[] keptNormals = new double[corners.length];
        double[] points = new double[3 * Math.min(corners.length, vertexCount())];
        Map<Integer, Integer> numbers = new HashMap<>();
        BitSet keptBorder = new BitSet();
        for (int corner = 0; corner < corners.length; corner++) {
            int old = 3 * kept[corner / 3] + corner % 3;
            int vertex = replacement.applyAsInt(triangles[old]);
            corners[corner] = numbers.computeIfAbsent(vertex, key -> numbers.size());
            keptNormals[corner] = normals[old];
            System.arraycopy(vertices, 3 * vertex, points, 3 * corners[corner], 3);
            if (shared.get(vertex)) {
                keptBorder.set(corners[corner]);
            }
        }
        return new RenderMesh(kind, Arrays.copyOf(points, 3 * numbers.size()), corners, keptNormals, keptBorder);
    }

    private static void put(double[] vectors, int index, Vec3 vector) {
        vectors[3 * index] = vector.x();
        vectors[3 * index + 1] = vector.y();
        vectors[3 * index + 2] = vector.z();
    }
}
