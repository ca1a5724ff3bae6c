package dev.carom.bridge;

import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import java.util.List;

/**
 * A world's navigation, to draw. It is immutable, so any thread may keep it.
 *
 * @param mesh the walkable surface in world space; the same instance until it is rebuilt
 * @param paths the corners of each entity's path
 * @param problem why the navmesh is missing or partial, or empty
 */
public record NavView(TriangleMesh mesh, List<List<Vec3>> paths, String problem) {
    public static final NavView NONE = new NavView(TriangleMesh.of(List.of(), List.of()), List.of(), "");

    public NavView {
        paths = paths.stream().map(List::copyOf).toList();
    }
}
