package dev.carom.geometry;

import dev.carom.geometry.internal.Facets;
import dev.carom.geometry.internal.ShapeAccess;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A surface of two-sided triangles, with a tree of its own. It has no inside, even when it is closed. */
public final class TriangleMesh implements Shape {
    private static final ShapeCache<Built> BUILT = new ShapeCache<>();

    static {
        ShapeAccess.openMeshes(mesh -> mesh.facets);
    }

    private final List<Vec3> vertices;
    private final List<Triangle> triangles;
    private final Facets facets;
    private final int hash;

    private record Built(WeakReference<List<Triangle>> triangles, TriangleMesh mesh) {}

    private TriangleMesh(List<Vec3> vertices, List<Triangle> triangles) {
        Sizes.requireFinite("A mesh's vertex", vertices);
        requireIndices(triangles, vertices.size());
        this.vertices = vertices;
        this.triangles = triangles;
        facets = Facets.ofMesh(vertices, triangles);
        hash = 31 * vertices.hashCode() + triangles.hashCode();
    }

    /**
     * Returns the mesh of these triangles. Asking again with the same lists is cheap.
     *
     * @throws IllegalArgumentException if a vertex is not finite, or a triangle names one that is not there
     */
    public static TriangleMesh of(List<Vec3> vertices, List<Triangle> triangles) {
        Built known = BUILT.get(vertices);
        if (known != null
                && known.triangles.refersTo(triangles)
                && ShapeCache.unchanged(vertices, known.mesh.vertices)
                && ShapeCache.unchanged(triangles, known.mesh.triangles)) {
            return known.mesh;
        }
        TriangleMesh mesh = new TriangleMesh(ShapeCache.detached(vertices), ShapeCache.detached(triangles));
        BUILT.put(vertices, new Built(new WeakReference<>(triangles), mesh));
        return mesh;
    }

    private static void requireIndices(List<Triangle> triangles, int vertexCount) {
        for (int i = 0; i < triangles.size(); i++) {
            Triangle triangle = triangles.get(i);
            int lowest = Math.min(triangle.a(), Math.min(triangle.b(), triangle.c()));
            int highest = Math.max(triangle.a(), Math.max(triangle.b(), triangle.c()));
            if (lowest < 0 || highest >= vertexCount) {
                throw new IllegalArgumentException("A mesh's triangle " + i + " names vertex "
                        + (lowest < 0 ? lowest : highest) + ", but there are " + vertexCount + ", counted from 0");
            }
        }
    }

    public List<Vec3> vertices() {
        return vertices;
    }

    public List<Triangle> triangles() {
        return triangles;
    }

    @Override
    public Aabb bounds(Pose pose) {
        return Sizes.bounds(vertices, pose);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof TriangleMesh mesh
                        && hash == mesh.hash
                        && vertices.equals(mesh.vertices)
                        && triangles.equals(mesh.triangles));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "TriangleMesh[" + vertices.size() + " vertices, " + triangles.size() + " triangles]";
    }
}
