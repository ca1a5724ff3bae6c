package dev.carom.bridge.internal;

import dev.carom.bridge.NavQuery;
import dev.carom.bridge.NavView;
import dev.carom.geometry.TriangleMesh;
import java.util.Optional;

/** A built navmesh, in types that need no recast4j. The problem says why it is missing or partial, or is empty. */
public record BakedNavMesh(NavQuery query, TriangleMesh mesh, String problem) {
    static BakedNavMesh none(String reason) {
        return new BakedNavMesh((from, to) -> Optional.empty(), NavView.NONE.mesh(), "There is no navmesh: " + reason);
    }
}
