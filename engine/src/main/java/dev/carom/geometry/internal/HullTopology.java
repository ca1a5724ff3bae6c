package dev.carom.geometry.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which triangles of a hull meet at each vertex, and the polygons that its coplanar triangles make. */
final class HullTopology {
    /** A larger face keeps only so many of its corners, evenly spread. */
    static final int MAX_CORNERS = 16;

    /** With no more vertices than this, trying them all is quicker than climbing. */
    static final int FEW = 24;

    /** The cosine up to which two triangles are coplanar: a milliradian, which covers points saved as floats. */
    private static final double COPLANAR = 1 - 5e-7;

    /** By vertex: the triangles that meet there. */
    final int[][] around;

    /** By triangle: its polygon's corners as offsets into the points, counter-clockwise from outside. */
    final int[][] polygons;

    private final Facets facets;

    /** The farthest vertex toward each cell of a 4×4×4 grid of directions, from which a climb starts. */
    private final int[] starts = new int[64];

    HullTopology(Facets facets) {
        this.facets = facets;
        List<List<Integer>> lists = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(facets.points.length / 3)
                .toList();
        for (int corner = 0; corner < facets.corners.length; corner++) {
            lists.get(facets.corners[corner] / 3).add(corner / 3);
        }
        around = lists.stream()
                .map(list -> list.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        polygons = new int[facets.count][0];
        for (int triangle = 0; triangle < facets.count; triangle++) {
            if (polygons[triangle].length == 0) {
                mergeFace(triangle);
            }
        }
        for (int cell = 0; cell < starts.length && around.length > FEW; cell++) {
            starts[cell] = scan((cell & 3) - 1.5, (cell >> 2 & 3) - 1.5, (cell >> 4) - 1.5);
        }
    }

    private void mergeFace(int seed) {
        List<Integer> face = new ArrayList<>(List.of(seed));
        Set<Integer> members = new HashSet<>(face);
        Set<Long> edges = new LinkedHashSet<>();
        double[] normals = facets.normals;
        for (int next = 0; next < face.size(); next++) {
            for (int corner = 0; corner < 3; corner++) {
                long from = facets.corners[3 * face.get(next) + corner];
                long to = facets.corners[3 * face.get(next) + (corner + 1) % 3];
                if (!edges.remove(to << 32 | from)) {
                    edges.add(from << 32 | to);
                }
                for (int other : around[(int) from / 3]) {
                    if (polygons[other].length == 0
                            && dot(normals, 3 * other, normals[3 * seed], normals[3 * seed + 1], normals[3 * seed + 2])
                                    > COPLANAR
                            && members.add(other)) {
                        face.add(other);
                    }
                }
            }
        }
        int[] polygon = outline(edges, seed);
        face.forEach(triangle -> polygons[triangle] = polygon);
    }

    private int[] outline(Set<Long> edges, int seed) {
        if (edges.size() < 3) {
            return Arrays.copyOfRange(facets.corners, 3 * seed, 3 * seed + 2);
        }
        Map<Integer, Integer> next = new HashMap<>();
        edges.forEach(edge -> next.put((int) (edge >> 32), edge.intValue()));
        int first = edges.iterator().next().intValue();
        int[] loop = IntStream.iterate(first, corner -> next.getOrDefault(corner, first))
                .limit(edges.size())
                .distinct()
                .toArray();
        int kept = Math.min(loop.length, MAX_CORNERS);
        return IntStream.range(0, kept)
                .map(corner -> loop[corner * loop.length / kept])
                .toArray();
    }

    /** Returns the offset of the vertex that is farthest in a unit direction, by hill climbing. */
    int support(double x, double y, double z) {
        if (around.length <= FEW) {
            return scan(x, y, z);
        }
        int best = starts[cell(x) | cell(y) << 2 | cell(z) << 4];
        double greatest = dot(facets.points, best, x, y, z);
        for (int from = -1; from != best; ) {
            from = best;
            for (int triangle : around[from / 3]) {
                for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                    double reach = dot(facets.points, facets.corners[corner], x, y, z);
                    if (reach > greatest) {
                        greatest = reach;
                        best = facets.corners[corner];
                    }
                }
            }
        }
        return best;
    }

    private static int cell(double coordinate) {
        return Math.max(0, Math.min((int) (coordinate * 2 + 2), 3));
    }

    private int scan(double x, double y, double z) {
        int best = 0;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < facets.points.length; at += 3) {
            double reach = dot(facets.points, at, x, y, z);
            if (reach > greatest) {
                greatest = reach;
                best = at;
            }
        }
        return best;
    }

    /** Returns the triangle at the farthest vertex that best faces a direction. */
    int supportTriangle(double x, double y, double z) {
        int best = 0;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int triangle : around[support(x, y, z) / 3]) {
            double facing = dot(facets.normals, 3 * triangle, x, y, z);
            if (facing > greatest) {
                greatest = facing;
                best = triangle;
            }
        }
        return best;
    }

    static double dot(double[] vectors, int at, double x, double y, double z) {
        return vectors[at] * x + vectors[at + 1] * y + vectors[at + 2] * z;
    }
}
