package dev.carom.geometry.internal;

import dev.carom.geometry.Triangle;
import dev.carom.geometry.internal.Polytope.Face;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Finds the convex hull of some points: by Quickhull in space, and by the monotone chain when they are flat. */
public final class HullBuilder {
    /** Points thinner than this share of their length count as flat. Any lower, and face planes lose the rim. */
    private static final double FLAT = 1e-8;

    private final List<Vec3> points;
    private final List<Integer> all;

    /** A hull's surface. One that is not solid lists each triangle both ways round; a rod or a point has one. */
    public record Hull(List<Vec3> vertices, List<Triangle> triangles, boolean solid) {}

    private HullBuilder(List<Vec3> points) {
        this.points = points;
        all = IntStream.range(0, points.size()).boxed().toList();
    }

    /** Returns the hull of one or more finite points. */
    public static Hull around(List<Vec3> points) {
        return new HullBuilder(points).build();
    }

    private Hull build() {
        int a = farthest(all, points.get(0)::distanceTo);
        Vec3 origin = points.get(a);
        int b = farthest(all, origin::distanceTo);
        Vec3 along = points.get(b).minus(origin).normalized();
        double thin = FLAT * origin.distanceTo(points.get(b));

        int c = farthest(all, point -> along.cross(point.minus(origin)).length());
        if (along.cross(points.get(c).minus(origin)).length() <= thin) {
            return compact(List.of(new Triangle(a, b, b)), false);
        }
        Vec3 normal = ExactPredicates.normal(origin, points.get(b), points.get(c));
        int d = farthest(all, point -> Math.abs(normal.dot(point.minus(origin))));
        if (Math.abs(normal.dot(points.get(d).minus(origin))) <= thin) {
            return compact(plate(along, normal), false);
        }
        return compact(solid(new Polytope(points, a, b, c, d)), true);
    }

    private int farthest(List<Integer> candidates, ToDoubleFunction<Vec3> measure) {
        return Collections.max(candidates, Comparator.comparingDouble(i -> measure.applyAsDouble(points.get(i))));
    }

    private List<Triangle> solid(Polytope polytope) {
        List<Face> faces = polytope.faces();
        distribute(all, polytope, 0);
        for (int i = 0; i < faces.size(); i++) {
            Face face = faces.get(i);
            if (face.removed || face.beyond.isEmpty()) {
                continue;
            }
            int firstNew = faces.size();
            for (Face replaced : polytope.grow(farthest(face.beyond, face.normal::dot), face)) {
                distribute(replaced.beyond, polytope, firstNew);
                replaced.beyond.clear();
            }
        }
        return faces.stream()
                .filter(face -> !face.removed)
                .map(face -> new Triangle(face.corners[0], face.corners[1], face.corners[2]))
                .toList();
    }

    private void distribute(List<Integer> waiting, Polytope polytope, int firstFace) {
        List<Face> faces = polytope.faces().subList(firstFace, polytope.faces().size());
        for (int point : waiting) {
            for (Face face : faces) {
                if (face.corners[2] != point && polytope.sees(points.get(point), face)) {
                    face.beyond.add(point);
                    break;
                }
            }
        }
    }

    private List<Triangle> plate(Vec3 along, Vec3 normal) {
        Vec3 across = normal.cross(along);
        List<Vec3> flat = points.stream()
                .map(point -> new Vec3(along.dot(point), across.dot(point), 0))
                .toList();
        List<Integer> sorted = new ArrayList<>(all);
        sorted.sort(Comparator.comparing(
                flat::get, Comparator.comparingDouble((Vec3 p) -> p.x() + 0.0).thenComparingDouble(Vec3::y)));
        List<Integer> outline = chain(sorted, flat);
        Collections.reverse(sorted);
        outline.addAll(chain(sorted, flat));

        List<Triangle> triangles = new ArrayList<>();
        for (int i = 2; i < outline.size(); i++) {
            triangles.add(new Triangle(outline.get(0), outline.get(i - 1), outline.get(i)));
            triangles.add(new Triangle(outline.get(0), outline.get(i), outline.get(i - 1)));
        }
        return triangles.isEmpty() ? List.of(new Triangle(outline.get(0), outline.get(1), outline.get(1))) : triangles;
    }

    /** Returns the side of the outline that turns left from the first point to the last, without the last. */
    private static List<Integer> chain(List<Integer> sorted, List<Vec3> flat) {
        List<Integer> chain = new ArrayList<>();
        for (int next : sorted) {
            for (int last = chain.size() - 1; last > 0; last--) {
                if (ExactPredicates.above(
                        flat.get(chain.get(last - 1)), flat.get(chain.get(last)), flat.get(next), Vec3.Z)) {
                    break;
                }
                chain.remove(last);
            }
            chain.add(next);
        }
        chain.remove(chain.size() - 1);
        return chain;
    }

    private Hull compact(List<Triangle> triangles, boolean solid) {
        int[] used = triangles.stream()
                .flatMapToInt(triangle -> IntStream.of(triangle.a(), triangle.b(), triangle.c()))
                .distinct()
                .sorted()
                .toArray();
        List<Triangle> renumbered = triangles.stream()
                .map(triangle -> new Triangle(
                        Arrays.binarySearch(used, triangle.a()),
                        Arrays.binarySearch(used, triangle.b()),
                        Arrays.binarySearch(used, triangle.c())))
                .toList();
        return new Hull(Arrays.stream(used).mapToObj(points::get).toList(), renumbered, solid);
    }
}
