package dev.carom.views.internal.tools.snap;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A flat side of something.
 *
 * @param normal out of the solid; either way for a mesh
 * @param corners in order around it; none if it is endless or only touches something round
 */
public record SnapFace(Vec3 point, Vec3 normal, List<Vec3> corners) {
    /** Returns the faces that reach into a box. Something round offers the two that touch it across a direction. */
    static List<SnapFace> of(WorldShape placed, Aabb near, Vec3 direction) {
        if (placed.shape() instanceof Plane) {
            return List.of(
                    new SnapFace(placed.pose().position(), Axes.of(placed.pose().rotation(), 1), List.of()));
        }
        if (placed.shape() instanceof ReverseSphere) {
            return List.of();
        }
        List<SnapFace> flat = flat(placed, near);
        boolean isRound = placed.shape() instanceof Sphere
                || placed.shape() instanceof Capsule
                || placed.shape() instanceof Cylinder;
        return isRound ? List.of(touching(placed, direction), touching(placed, direction.negated())) : flat;
    }

    /** Returns the faces of a box, a hull or a mesh that reach into a box. Other shapes have none. */
    public static List<SnapFace> flat(WorldShape placed, Aabb near) {
        if (placed.shape() instanceof Box box) {
            return IntStream.range(0, 6)
                    .mapToObj(side -> ofBox(box, placed.pose(), side / 2, side % 2 == 0 ? 1 : -1))
                    .filter(face -> boundsOf(face.corners).overlaps(near))
                    .toList();
        } else if (placed.shape() instanceof ConvexHull hull) {
            return ofTriangles(hull.vertices(), hull.triangles(), placed.pose(), near);
        } else if (placed.shape() instanceof TriangleMesh mesh) {
            return ofTriangles(mesh.vertices(), mesh.triangles(), placed.pose(), near);
        }
        return List.of();
    }

    /** Returns the box around one or more points. */
    public static Aabb boundsOf(List<Vec3> points) {
        Vec3 low = points.get(0);
        Vec3 high = low;
        for (Vec3 point : points) {
            low = low.min(point);
            high = high.max(point);
        }
        return new Aabb(low, high);
    }

    /** Returns the way round its corners and back to the first. */
    public List<Vec3> outline() {
        return Stream.concat(corners.stream(), corners.stream().limit(1)).toList();
    }

    private static SnapFace touching(WorldShape placed, Vec3 normal) {
        Vec3 centre = placed.pose().position();
        return new SnapFace(centre.plus(normal.times(placed.reach(normal) - centre.dot(normal))), normal, List.of());
    }

    private static SnapFace ofBox(Box box, Pose pose, int axis, int sign) {
        Vec3 middle = Axes.unit(axis).times(box.halfExtents()).times(sign);
        Vec3 u = Axes.unit((axis + 1) % 3).times(box.halfExtents());
        Vec3 v = Axes.unit((axis + 2) % 3).times(box.halfExtents());
        List<Vec3> corners = Stream.of(u.plus(v), u.minus(v), u.plus(v).negated(), v.minus(u))
                .map(corner -> pose.toWorld(middle.plus(corner)))
                .toList();
        return new SnapFace(pose.toWorld(middle), Axes.of(pose.rotation(), axis).times(sign), corners);
    }

    private static List<SnapFace> ofTriangles(List<Vec3> vertices, List<Triangle> triangles, Pose pose, Aabb near) {
        Aabb local = new Box(near.halfExtents()).bounds(pose.inverse().times(Pose.at(near.center())));
        List<SnapFace> faces = new ArrayList<>();
        for (Triangle triangle : triangles) {
            Vec3 a = vertices.get(triangle.a());
            Vec3 b = vertices.get(triangle.b());
            Vec3 c = vertices.get(triangle.c());
            if (new Aabb(a.min(b).min(c), a.max(b).max(c)).overlaps(local)) {
                Vec3 normal =
                        pose.rotation().rotate(b.minus(a).cross(c.minus(a)).normalized());
                faces.add(new SnapFace(
                        pose.toWorld(a), normal, List.of(pose.toWorld(a), pose.toWorld(b), pose.toWorld(c))));
            }
        }
        return faces;
    }
}
