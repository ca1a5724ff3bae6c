package dev.carom.geometry.internal;

import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.TriangleMesh;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets this package reach the flat arrays of hulls and meshes without making them part of the API. */
public final class ShapeAccess {
    // Each is set while its shape's class initialises, so before any such shape exists.
    private static @Nullable Function<ConvexHull, Facets> hulls;
    private static @Nullable Function<TriangleMesh, Facets> meshes;

    private ShapeAccess() {}

    public static void openHulls(Function<ConvexHull, Facets> access) {
        hulls = access;
    }

    public static void openMeshes(Function<TriangleMesh, Facets> access) {
        meshes = access;
    }

    static Facets facets(ConvexHull hull) {
        return Objects.requireNonNull(hulls).apply(hull);
    }

    static Facets facets(TriangleMesh mesh) {
        return Objects.requireNonNull(meshes).apply(mesh);
    }
}
