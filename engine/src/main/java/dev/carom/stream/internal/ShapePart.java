package dev.carom.stream.internal;

import dev.carom.geometry.Triangle;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One shape of another engine's body, as a component, and where it lies in the body. */
record ShapePart(Record shape, Pose local) {
    static ShapePart of(Record shape) {
        return new ShapePart(shape, Pose.IDENTITY);
    }

    /** Takes three numbers for each corner. */
    static ShapePart hull(FloatBuffer corners) {
        return of(new PhysicsHull(points(corners).stream().distinct().toList()));
    }

    /** Takes nine numbers for each triangle, and joins equal corners. */
    static ShapePart mesh(FloatBuffer corners) {
        Map<Vec3, Integer> numbers = new LinkedHashMap<>();
        int[] indices = points(corners).stream()
                .mapToInt(corner -> numbers.computeIfAbsent(corner, unused -> numbers.size()))
                .toArray();
        List<Triangle> triangles = IntStream.range(0, indices.length / 3)
                .mapToObj(face -> new Triangle(indices[3 * face], indices[3 * face + 1], indices[3 * face + 2]))
                .toList();
        return of(new PhysicsMesh(List.copyOf(numbers.keySet()), triangles));
    }

    private static List<Vec3> points(FloatBuffer numbers) {
        return IntStream.range(0, numbers.limit() / 3)
                .mapToObj(point ->
                        new Vec3(numbers.get(3 * point), numbers.get(3 * point + 1), numbers.get(3 * point + 2)))
                .toList();
    }

    static ShapePart plane(Vec3 normal, Vec3 point) {
        return new ShapePart(CollisionSurface.DEFAULT, new Pose(point, Quat.between(Vec3.Y, normal)));
    }

    ShapePart in(Pose parent) {
        return new ShapePart(shape, parent.times(local));
    }

    /** Scales it along the body's axes. A turned primitive keeps its kind, so it is exact only for an even scale. */
    ShapePart scaled(Vec3 scale) {
        Quat turn = local.rotation();
        UnaryOperator<Vec3> stretch =
                point -> turn.inverse().rotate(turn.rotate(point).times(scale));
        Vec3 own = new Vec3(
                stretch.apply(Vec3.X).length(),
                stretch.apply(Vec3.Y).length(),
                stretch.apply(Vec3.Z).length());
        Record scaled = shape;
        if (shape instanceof PhysicsRadius sphere) {
            scaled = new PhysicsRadius(sphere.value() * own.x());
        } else if (shape instanceof PhysicsBox box) {
            scaled = new PhysicsBox(box.halfExtents().times(own));
        } else if (shape instanceof PhysicsCapsule capsule) {
            scaled = new PhysicsCapsule(capsule.radius() * own.x(), capsule.height() * own.y());
        } else if (shape instanceof PhysicsCylinder cylinder) {
            scaled = new PhysicsCylinder(cylinder.radius() * own.x(), cylinder.height() * own.y());
        } else if (shape instanceof PhysicsHull hull) {
            scaled = new PhysicsHull(hull.points().stream().map(stretch).toList());
        } else if (shape instanceof PhysicsMesh mesh) {
            scaled = new PhysicsMesh(mesh.vertices().stream().map(stretch).toList(), mesh.triangles());
        }
        return new ShapePart(scaled, new Pose(local.position().times(scale), turn));
    }
}
