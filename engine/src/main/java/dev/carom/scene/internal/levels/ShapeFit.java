package dev.carom.scene.internal.levels;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Triangle;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Affine;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Wraps a collider around the points of a piece of reference art. The points are local to the given pose. */
public final class ShapeFit {
    /** Metres. Flat art still gets a collider with a thickness. */
    private static final double MIN_HALF_EXTENT = 0.005;

    /** A turned box must be this much smaller to win over one along the art's own axes, which is easier to edit. */
    private static final double WORTH_TURNING = 0.98;

    private static final int FACES_TRIED = 200;
    private static final int MAX_HULL_CORNERS = 128;

    /** A shape and where it goes in the world. */
    public record Fitted(Shape shape, Pose pose) {}

    private record TurnedBox(Quat rotation, Aabb bounds) {
        static TurnedBox around(List<Vec3> points, Quat rotation) {
            Quat back = rotation.inverse();
            Vec3 min = back.rotate(points.get(0));
            Vec3 max = min;
            for (Vec3 point : points) {
                Vec3 local = back.rotate(point);
                min = min.min(local);
                max = max.max(local);
            }
            return new TurnedBox(rotation, new Aabb(min, max));
        }

        Vec3 half() {
            return bounds.halfExtents().max(Vec3.all(MIN_HALF_EXTENT));
        }

        double size() {
            Vec3 half = half();
            return half.x() * half.y() * half.z();
        }

        Pose pose() {
            return new Pose(rotation.rotate(bounds.center()), rotation);
        }
    }

    private ShapeFit() {}

    /** Returns a tight box that holds every point, turned if the art is. */
    public static Fitted box(List<Vec3> points, Pose pose) {
        TurnedBox box = smallestBox(points);
        return new Fitted(new Box(box.half()), pose.times(box.pose()));
    }

    /** Returns a capsule that holds every point, along the art's longest direction. */
    public static Fitted capsule(List<Vec3> points, Pose pose) {
        TurnedBox box = smallestBox(points);
        Vec3 half = box.half();
        Vec3 longest = half.y() >= Math.max(half.x(), half.z()) ? Vec3.Y : half.x() >= half.z() ? Vec3.X : Vec3.Z;
        Pose frame = box.pose().times(new Pose(Vec3.ZERO, Quat.between(Vec3.Y, longest)));
        List<Vec3> local = points.stream().map(frame::toLocal).toList();
        double radius = MIN_HALF_EXTENT;
        for (Vec3 point : local) {
            radius = Math.max(radius, point.with(1, 0).length());
        }
        // A point at distance d from the axis may lie sqrt(r² - d²) beyond the centre of a cap.
        double halfSegment = 0;
        for (Vec3 point : local) {
            double spare = radius * radius - point.x() * point.x() - point.z() * point.z();
            halfSegment = Math.max(halfSegment, Math.abs(point.y()) - Math.sqrt(Math.max(0, spare)));
        }
        return new Fitted(new Capsule(radius, 2 * (halfSegment + radius)), pose.times(frame));
    }

    /** Returns the convex hull. Past 128 corners, it keeps those that stick out furthest in 128 directions. */
    public static Fitted hull(List<Vec3> points, Pose pose) {
        return new Fitted(simpleHull(points), pose);
    }

    private static ConvexHull simpleHull(List<Vec3> points) {
        ConvexHull hull = ConvexHull.of(points);
        if (hull.vertices().size() <= MAX_HULL_CORNERS) {
            return hull;
        }
        // Directions are stretched against the art's proportions, or a long piece would keep only its two ends.
        Vec3 half = TurnedBox.around(hull.vertices(), Quat.IDENTITY).half();
        Vec3 stretch = new Vec3(1 / half.x(), 1 / half.y(), 1 / half.z());
        Set<Vec3> corners = new LinkedHashSet<>();
        for (int index = 0; index < MAX_HULL_CORNERS; index++) {
            Vec3 direction = spiralDirection(index).times(stretch);
            corners.add(Collections.max(hull.vertices(), Comparator.comparingDouble(direction::dot)));
        }
        return ConvexHull.of(List.copyOf(corners));
    }

    /** Returns a point of the Fibonacci sphere. */
    private static Vec3 spiralDirection(int index) {
        double y = 1 - 2.0 * index / (MAX_HULL_CORNERS - 1);
        double ring = Math.sqrt(Math.max(0, 1 - y * y));
        double angle = index * Math.PI * (3 - Math.sqrt(5));
        return new Vec3(ring * StrictMath.cos(angle), y, ring * StrictMath.sin(angle));
    }

    /** Tries the boxes that lie flat on one of the hull's largest faces, along one of that face's edges. */
    private static TurnedBox smallestBox(List<Vec3> points) {
        ConvexHull hull = simpleHull(points);
        List<Vec3> corners = hull.vertices();
        TurnedBox upright = TurnedBox.around(corners, Quat.IDENTITY);
        TurnedBox best = upright;
        List<Triangle> faces = hull.triangles().stream()
                .sorted(Comparator.comparingDouble(
                        face -> -areaNormal(corners, face).length()))
                .limit(FACES_TRIED)
                .toList();
        for (Triangle face : faces) {
            Vec3 up = areaNormal(corners, face).normalized();
            int[] loop = {face.a(), face.b(), face.c(), face.a()};
            for (int edge = 0; edge < 3; edge++) {
                Vec3 along = corners.get(loop[edge + 1])
                        .minus(corners.get(loop[edge]))
                        .normalized();
                Quat rotation = new Affine(along, up, along.cross(up), Vec3.ZERO).rotation();
                TurnedBox box = TurnedBox.around(corners, rotation);
                best = box.size() < best.size() ? box : best;
            }
        }
        return TurnedBox.around(points, best.size() < WORTH_TURNING * upright.size() ? best.rotation : Quat.IDENTITY);
    }

    private static Vec3 areaNormal(List<Vec3> corners, Triangle face) {
        Vec3 first = corners.get(face.a());
        return corners.get(face.b()).minus(first).cross(corners.get(face.c()).minus(first));
    }
}
