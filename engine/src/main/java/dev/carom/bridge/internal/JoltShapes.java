package dev.carom.bridge.internal;

import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.CylinderShape;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.PlaneShape;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.ShapeResult;
import com.github.stephengold.joltjni.ShapeSettings;
import com.github.stephengold.joltjni.ShapeSettingsRef;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;

/** Makes Jolt's shapes from ours. Their convex radius is 0, because Jolt would otherwise round the edges. */
final class JoltShapes {
    /** Jolt's planes end somewhere. This is their half width, in metres. */
    private static final float PLANE_REACH = 1e5f;

    private JoltShapes() {}

    /** Returns a reference for the caller to close, or nothing if Jolt has no such shape. */
    static Optional<ShapeRefC> of(Shape shape) {
        if (shape instanceof Sphere sphere) {
            return sphere.radius() > 0
                    ? Optional.of(new SphereShape((float) sphere.radius()).toRefC())
                    : Optional.empty();
        } else if (shape instanceof Box box) {
            return Optional.of(new BoxShape(vector(box.halfExtents()), 0).toRefC());
        } else if (shape instanceof Capsule capsule) {
            return capsule.halfSegment() > 0 && capsule.radius() > 0
                    ? Optional.of(new CapsuleShape((float) capsule.halfSegment(), (float) capsule.radius()).toRefC())
                    : of(new Sphere(capsule.radius()));
        } else if (shape instanceof Cylinder cylinder) {
            return Optional.of(
                    new CylinderShape((float) (cylinder.height() / 2), (float) cylinder.radius(), 0).toRefC());
        } else if (shape instanceof ConvexHull hull) {
            List<Vec3Arg> points =
                    hull.vertices().stream().map(JoltShapes::vector).toList();
            return create(new ConvexHullShapeSettings(points, 0)).or(() -> mesh(hull.vertices(), hull.triangles()));
        } else if (shape instanceof TriangleMesh mesh) {
            return mesh(mesh.vertices(), mesh.triangles());
        } else if (shape instanceof Plane) {
            var ground = new com.github.stephengold.joltjni.Plane(0, 1, 0, 0);
            return Optional.of(new PlaneShape(ground, null, PLANE_REACH).toRefC());
        }
        return Optional.empty();
    }

    static Vec3Arg vector(Vec3 vector) {
        return new com.github.stephengold.joltjni.Vec3(vector.x(), vector.y(), vector.z());
    }

    static Vec3 vector(Vec3Arg vector) {
        return new Vec3(vector.getX(), vector.getY(), vector.getZ());
    }

    private static Optional<ShapeRefC> mesh(List<Vec3> vertices, List<Triangle> triangles) {
        List<Float3> corners = vertices.stream()
                .map(vertex -> new Float3((float) vertex.x(), (float) vertex.y(), (float) vertex.z()))
                .toList();
        try (IndexedTriangleList indices = new IndexedTriangleList()) {
            indices.resize(triangles.size());
            for (int i = 0; i < triangles.size(); i++) {
                Triangle triangle = triangles.get(i);
                try (IndexedTriangle indexed = new IndexedTriangle(triangle.a(), triangle.b(), triangle.c())) {
                    indices.set(i, indexed);
                }
            }
            return create(new MeshShapeSettings(corners, indices));
        }
    }

    private static Optional<ShapeRefC> create(ShapeSettings settings) {
        // Settings are reference counted: closing their only reference is what frees them.
        try (ShapeSettingsRef owner = settings.toRef();
                ShapeResult result = owner.getPtr().create()) {
            return result.isValid() ? Optional.of(result.get()) : Optional.empty();
        }
    }
}
