package dev.carom.views.internal.viewport.paint;

import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A shape's triangles, with what shading and outlining need: shared vertices, the faces' planes and the edges. */
final class RenderMesh {
    /** Two vertices, two faces, a kind, and 1 if the faces are wound against each other. */
    static final int EDGE = 6;

    /** Drawn only where it is on the silhouette. */
    private static final int SMOOTH = 0;

    /** Drawn faintly: a slight bend in a mesh, or a guide line on a round shape. */
    static final int SEAM = 1;

    static final int CREASE = 2;

    private static final double CREASE_COSINE = Math.cos(Math.toRadians(50));
    private static final double MESH_CREASE_COSINE = Math.cos(Math.toRadians(28));
    private static final double FLAT_COSINE = Math.cos(Math.toRadians(0.5));

    /** The edges of a finer mesh would be too short to see. */
    private static final int MAX_OUTLINED_TRIANGLES = 200_000;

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

    final int[] edges;

    RenderMesh(Kind kind, List<Vec3> points, List<Triangle> faces) {
        this.kind = kind;
        Map<Vec3, Integer> numbers = new LinkedHashMap<>();
        int[] shared = points.stream()
                .mapToInt(point -> numbers.computeIfAbsent(point.plus(Vec3.ZERO), key -> numbers.size()))
                .toArray();
        vertices = numbers.keySet().stream()
                .flatMapToDouble(point -> Arrays.stream(new double[] {point.x(), point.y(), point.z()}))
                .toArray();
        List<Triangle> proper = faces.stream()
                .map(face -> new Triangle(shared[face.a()], shared[face.b()], shared[face.c()]))
                .filter(face -> !normalOf(face).equals(Vec3.ZERO))
                .toList();
        triangles = new int[3 * proper.size()];
        normals = new double[3 * proper.size()];
        for (int face = 0; face < proper.size(); face++) {
            setFace(face, proper.get(face));
        }
        edges = proper.size() <= MAX_OUTLINED_TRIANGLES ? findEdges() : new int[0];
    }

    int faceCount() {
        return triangles.length / 3;
    }

    private void setFace(int face, Triangle corners) {
        Vec3 normal = normalOf(corners);
        boolean isInward = kind == Kind.ROUND && normal.dot(at(vertices, corners.a())) < 0;
        triangles[3 * face] = corners.a();
        triangles[3 * face + 1] = isInward ? corners.c() : corners.b();
        triangles[3 * face + 2] = isInward ? corners.b() : corners.c();
        for (int axis = 0; axis < 3; axis++) {
            normals[3 * face + axis] = isInward ? -normal.get(axis) : normal.get(axis);
        }
    }

    private Vec3 normalOf(Triangle face) {
        Vec3 first = at(vertices, face.a());
        return at(vertices, face.b())
                .minus(first)
                .cross(at(vertices, face.c()).minus(first))
                .normalized();
    }

    private int[] findEdges() {
        IntStream.Builder found = IntStream.builder();
        // From an edge's two vertices to the corner at which the first face that has it begins it.
        Map<Long, Integer> unpaired = new LinkedHashMap<>();
        for (int corner = 0; corner < triangles.length; corner++) {
            int from = triangles[corner];
            int to = endOf(corner);
            long key = (long) Math.min(from, to) * vertices.length + Math.max(from, to);
            Integer other = unpaired.remove(key);
            if (other == null) {
                unpaired.put(key, corner);
                continue;
            }
            boolean isOpposed = triangles[other] == from;
            double cosine = at(normals, corner / 3).dot(at(normals, other / 3)) * (isOpposed ? -1 : 1);
            if (cosine < FLAT_COSINE) {
                found.add(from)
                        .add(to)
                        .add(corner / 3)
                        .add(other / 3)
                        .add(kindOf(from, to, cosine))
                        .add(isOpposed ? 1 : 0);
            }
        }
        unpaired.values()
                .forEach(corner -> found.add(triangles[corner])
                        .add(endOf(corner))
                        .add(corner / 3)
                        .add(corner / 3)
                        .add(CREASE)
                        .add(0));
        return found.build().toArray();
    }

    private int endOf(int corner) {
        return triangles[corner % 3 == 2 ? corner - 2 : corner + 1];
    }

    private int kindOf(int from, int to, double cosine) {
        if (kind != Kind.ROUND) {
            return cosine < MESH_CREASE_COSINE ? CREASE : SEAM;
        }
        if (cosine < CREASE_COSINE) {
            return CREASE;
        }
        Vec3 farthest = at(vertices, from).abs().max(at(vertices, to).abs());
        return Math.min(farthest.x(), Math.min(farthest.y(), farthest.z())) < 1e-4 ? SEAM : SMOOTH;
    }

    private static Vec3 at(double[] vectors, int index) {
        return new Vec3(vectors[3 * index], vectors[3 * index + 1], vectors[3 * index + 2]);
    }
}
