package dev.carom.scene.internal.check;

import dev.carom.geometry.Box;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Triangle;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Tessellation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The corners and the upper edges of shapes with flat faces. */
final class ShapeEdges {
    /** A face counts as ground up to a slope of 45°. */
    private static final double MIN_NORMAL_Y = 0.707;

    /**
     * An edge of a face that looks up, in the world.
     *
     * @param outward the direction in the face's plane that leads off it
     * @param width how far the face reaches behind the edge
     */
    record Edge(Vec3 from, Vec3 to, Vec3 normal, Vec3 outward, double width) {}

    private ShapeEdges() {}

    static List<Vec3> corners(Aabb box) {
        return Tessellation.corners(box.halfExtents()).points().stream()
                .map(box.center()::plus)
                .toList();
    }

    /** Returns the upper edges of a box or a hull. A hull's also include those between its triangles. */
    static List<Edge> upperEdges(Shape shape, Pose pose) {
        List<Edge> edges = new ArrayList<>();
        if (shape instanceof Box box) {
            for (int axis = 0; axis < 3; axis++) {
                Vec3 half = box.halfExtents();
                Vec3 first = halfAxis(half, (axis + 1) % 3, pose);
                Vec3 second = halfAxis(half, (axis + 2) % 3, pose);
                Vec3 rise = halfAxis(half, axis, pose);
                Vec3 centre = pose.position().plus(rise.y() < 0 ? rise.negated() : rise);
                Vec3 diagonal = first.plus(second);
                Vec3 other = first.minus(second);
                addFace(
                        List.of(centre.plus(diagonal), centre.plus(other), centre.minus(diagonal), centre.minus(other)),
                        centre.minus(pose.position()).normalized(),
                        edges);
            }
        } else if (shape instanceof ConvexHull hull) {
            for (Triangle triangle : hull.triangles()) {
                List<Vec3> face = Stream.of(triangle.a(), triangle.b(), triangle.c())
                        .map(corner -> pose.toWorld(hull.vertices().get(corner)))
                        .toList();
                addFace(
                        face,
                        face.get(1)
                                .minus(face.get(0))
                                .cross(face.get(2).minus(face.get(0)))
                                .normalized(),
                        edges);
            }
        }
        return edges;
    }

    private static Vec3 halfAxis(Vec3 halfExtents, int axis, Pose pose) {
        return pose.rotation().rotate(Vec3.ZERO.with(axis, halfExtents.get(axis)));
    }

    private static void addFace(List<Vec3> face, Vec3 normal, List<Edge> edges) {
        for (int index = 0; normal.y() > MIN_NORMAL_Y && index < face.size(); index++) {
            Vec3 from = face.get(index);
            Vec3 to = face.get((index + 1) % face.size());
            Vec3 across = to.minus(from).cross(normal).normalized();
            double behind = from.minus(face.get((index + 2) % face.size())).dot(across);
            edges.add(new Edge(from, to, normal, behind < 0 ? across.negated() : across, Math.abs(behind)));
        }
    }
}
