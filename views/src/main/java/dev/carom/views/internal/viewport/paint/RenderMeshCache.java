package dev.carom.views.internal.viewport.paint;

import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.look.PrimitiveMesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.fxyz3d.shapes.primitives.CapsuleMesh;
import org.fxyz3d.shapes.primitives.CuboidMesh;

/** Builds and keeps meshes. A box or a round shape has one of size 1, which is stretched when it is drawn. */
final class RenderMeshCache {
    /** How far each half of the capsule's mesh lies from the middle: enough to tell the halves apart, and no more. */
    private static final double CAPSULE_GAP = 1e-5;

    private final Map<Shape, RenderMesh> meshes = new WeakHashMap<>();
    private final Map<Shape, List<MeshPart>> parts = new WeakHashMap<>();
    private final Map<Integer, RenderMesh> capsules = new HashMap<>();
    private final Map<Integer, RenderMesh> cylinders = new HashMap<>();
    private final RenderMesh box = hull(
            RenderMesh.Kind.FACETED,
            ConvexHull.of(PrimitiveMesh.of(new CuboidMesh(2, 2, 2)).points()));

    /** The parts of the meshes in this image. The weak map compares equal meshes vertex by vertex, and a level is full of those. */
    private final IdentityHashMap<TriangleMesh, List<MeshPart>> inUse = new IdentityHashMap<>();

    void beginImage() {
        inUse.clear();
    }

    RenderMesh box() {
        return box;
    }

    /** Returns the capsule of radius 1 with no straight part, which is also the sphere. */
    RenderMesh capsule(double radiusInPixels) {
        return capsules.computeIfAbsent(divisions(radiusInPixels), RenderMeshCache::buildCapsule);
    }

    /** Returns the cylinder of radius 1 and height 2. */
    RenderMesh cylinder(double radiusInPixels) {
        return cylinders.computeIfAbsent(divisions(radiusInPixels), RenderMeshCache::buildCylinder);
    }

    RenderMesh of(ConvexHull hull) {
        return meshes.computeIfAbsent(hull, key -> hull(RenderMesh.Kind.FACETED, hull));
    }

    List<MeshPart> of(TriangleMesh mesh) {
        return inUse.computeIfAbsent(
                mesh,
                same -> parts.computeIfAbsent(
                        same,
                        key -> MeshPart.split(
                                RenderMesh.of(RenderMesh.Kind.SHEET, mesh.vertices(), mesh.triangles()))));
    }

    /** Keeps the outline within about half a pixel of a circle. */
    private static int divisions(double radius) {
        return radius < 5 ? 8 : radius < 22 ? 16 : radius < 60 ? 24 : radius < 150 ? 40 : 64;
    }

    private static RenderMesh hull(RenderMesh.Kind kind, ConvexHull hull) {
        return RenderMesh.of(kind, hull.vertices(), hull.triangles());
    }

    private static RenderMesh buildCylinder(int divisions) {
        List<Vec3> rims = new ArrayList<>();
        for (int step = 0; step < divisions; step++) {
            double angle = 2 * Math.PI * step / divisions;
            rims.add(new Vec3(Math.cos(angle), -1, Math.sin(angle)));
            rims.add(new Vec3(Math.cos(angle), 1, Math.sin(angle)));
        }
        return hull(RenderMesh.Kind.ROUND, ConvexHull.of(rims));
    }

    private static RenderMesh buildCapsule(int divisions) {
        PrimitiveMesh mesh = PrimitiveMesh.of(new CapsuleMesh(divisions, 1, 2));
        // Collapses the straight part onto its two ends. RenderMesh drops the degenerate triangles.
        List<Vec3> points = mesh.points().stream()
                .map(at -> at.with(1, Math.copySign(Math.max(0, Math.abs(at.y()) - 1) + CAPSULE_GAP, at.y())))
                .toList();
        return RenderMesh.of(RenderMesh.Kind.ROUND, points, mesh.triangles());
    }
}
