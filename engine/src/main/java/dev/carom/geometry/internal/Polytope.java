package dev.carom.geometry.internal;

import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A convex surface that grows from a tetrahedron one point at a time. Which faces a point sees is decided exactly, so
 * the surface stays closed and convex however many points are nearly coplanar.
 */
final class Polytope {
    private final List<Vec3> points;
    private final List<Face> faces = new ArrayList<>();
    private final Map<Edge, Face> faceByEdge = new HashMap<>();

    private record Edge(int from, int to) {}

    /** A triangle, counter-clockwise from outside. */
    static final class Face {
        final int[] corners;
        final Vec3 normal;
        final double offset;
        boolean removed;

        /** The points that wait beyond this face, for whoever grows the polytope. */
        final List<Integer> beyond = new ArrayList<>();

        private Face(List<Vec3> points, int... corners) {
            this.corners = corners;
            normal = ExactPredicates.normal(points.get(corners[0]), points.get(corners[1]), points.get(corners[2]));
            offset = normal.dot(points.get(corners[0]));
        }
    }

    /** Starts from four of the points, which are not coplanar. The caller may append to the list later. */
    Polytope(List<Vec3> points, int a, int b, int c, int d) {
        this.points = points;
        boolean flip = ExactPredicates.above(points.get(a), points.get(b), points.get(c), points.get(d));
        int second = flip ? c : b;
        int third = flip ? b : c;
        addFace(a, second, third);
        addFace(second, a, d);
        addFace(third, second, d);
        addFace(a, third, d);
    }

    /** Returns every face there has been, oldest first, as a live list. */
    List<Face> faces() {
        return faces;
    }

    boolean sees(Vec3 point, Face face) {
        int[] corners = face.corners;
        return ExactPredicates.above(points.get(corners[0]), points.get(corners[1]), points.get(corners[2]), point);
    }

    /** Takes in a point that sees a face, appends the new faces, and returns those they replace. */
    List<Face> grow(int point, Face seen) {
        List<Face> replaced = new ArrayList<>(List.of(seen));
        List<Edge> horizon = new ArrayList<>();
        seen.removed = true;
        for (int i = 0; i < replaced.size(); i++) {
            int[] corners = replaced.get(i).corners;
            for (int side = 0; side < 3; side++) {
                Edge edge = new Edge(corners[side], corners[(side + 1) % 3]);
                Face neighbour = Objects.requireNonNull(faceByEdge.get(new Edge(edge.to, edge.from)));
                if (neighbour.removed) {
                    continue;
                }
                if (sees(points.get(point), neighbour)) {
                    neighbour.removed = true;
                    replaced.add(neighbour);
                } else {
                    horizon.add(edge);
                }
            }
        }
        horizon.forEach(edge -> addFace(edge.from, edge.to, point));
        return replaced;
    }

    private void addFace(int a, int b, int c) {
        Face face = new Face(points, a, b, c);
        faces.add(face);
        faceByEdge.put(new Edge(a, b), face);
        faceByEdge.put(new Edge(b, c), face);
        faceByEdge.put(new Edge(c, a), face);
    }
}
