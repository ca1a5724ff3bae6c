package dev.carom.scene.internal.levels.common;

import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts flat polygons into triangles. */
public final class Polygons {
    private Polygons() {}

    /** Tells whether a polygon turns the same way at every corner. */
    public static boolean isConvex(List<Vec3> corners) {
        Vec3 normal = normal(corners);
        int count = corners.size();
        for (int index = 0; index < count; index++) {
            if (turn(corners.get(index), corners.get((index + 1) % count), corners.get((index + 2) % count), normal)
                    < -1e-12) {
                return false;
            }
        }
        return true;
    }

    /** Ear clipping. A convex or self-intersecting remainder becomes a fan. */
    public static List<Triangle> triangulate(List<Vec3> corners, String name) {
        Limit.POLYGON_CORNERS.check(corners.size(), name);
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, corners.size()).boxed().toList());
        List<Triangle> triangles = new ArrayList<>();
        if (corners.size() > 3 && !isConvex(corners)) {
            clipEars(corners, left, triangles);
        }
        for (int index = 2; index < left.size(); index++) {
            triangles.add(new Triangle(left.get(0), left.get(index - 1), left.get(index)));
        }
        return triangles;
    }

    private static void clipEars(List<Vec3> corners, List<Integer> left, List<Triangle> triangles) {
        Vec3 normal = normal(corners);
        int at = 0;
        int misses = 0;
        // Real outlines need a few tries a corner. The cap keeps a tangled one from taking cubic time.
        for (int tries = 20 * corners.size(); tries > 0 && left.size() > 3 && misses < left.size(); tries--) {
            int count = left.size();
            Triangle ear = new Triangle(left.get(at % count), left.get((at + 1) % count), left.get((at + 2) % count));
            if (isEar(corners, left, ear, normal)) {
                triangles.add(ear);
                left.remove((at + 1) % count);
                misses = 0;
            } else {
                at = (at + 1) % count;
                misses++;
            }
        }
    }

    private static boolean isEar(List<Vec3> corners, List<Integer> left, Triangle ear, Vec3 normal) {
        Vec3 a = corners.get(ear.a());
        Vec3 b = corners.get(ear.b());
        Vec3 c = corners.get(ear.c());
        if (turn(a, b, c, normal) <= 0) {
            return false;
        }
        for (int other : left) {
            Vec3 point = corners.get(other);
            boolean inside =
                    turn(a, b, point, normal) >= 0 && turn(b, c, point, normal) >= 0 && turn(c, a, point, normal) >= 0;
            if (inside && !point.equals(a) && !point.equals(b) && !point.equals(c)) {
                return false;
            }
        }
        return true;
    }

    private static double turn(Vec3 a, Vec3 b, Vec3 c, Vec3 normal) {
        return b.minus(a).cross(c.minus(b)).dot(normal);
    }

    /** Returns the direction from which the corners run counter-clockwise. */
    public static Vec3 normal(List<Vec3> corners) {
        Vec3 sum = Vec3.ZERO;
        for (int index = 2; index < corners.size(); index++) {
            sum = sum.plus(corners.get(index - 1)
                    .minus(corners.get(0))
                    .cross(corners.get(index).minus(corners.get(0))));
        }
        return sum.normalized();
    }
}
