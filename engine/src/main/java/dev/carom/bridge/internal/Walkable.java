package dev.carom.bridge.internal;

import dev.carom.bridge.NavQuery;
import dev.carom.bridge.NavSettings;
import dev.carom.bridge.NavView;
import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldProblem;
import dev.carom.geometry.TriangleMesh;
import java.util.List;
import java.util.Optional;

/** A built navmesh, in types that need no recast4j. The problem says why it is missing or partial, or is empty. */
public record Walkable(NavQuery query, TriangleMesh mesh, String problem) {
    public static Walkable none(String problem) {
        return new Walkable((from, to) -> Optional.empty(), NavView.NONE.mesh(), problem);
    }

    /** Builds the navmesh. The same solids and settings always give the same one. */
    public static Walkable over(List<Solid> solids, NavSettings settings) {
        if (!OptionalLibrary.has("org.recast4j.recast.Recast") || !OptionalLibrary.has("org.recast4j.detour.NavMesh")) {
            return none("A navmesh needs org.recast4j:recast and org.recast4j:detour 1.5.6 on the class path");
        }
        Optional<FieldProblem> bad = ComponentType.of(NavSettings.class).problem(settings);
        if (bad.isPresent()) {
            return none("There is no navmesh, because NavSettings." + bad.get().field() + " "
                    + bad.get().reason());
        }
        List<Solid> counted = solids.stream()
                .filter(solid -> (solid.layer() & settings.mask()) != 0)
                .toList();
        return counted.isEmpty()
                ? none("There is no navmesh, because no static collider is on a layer of NavSettings.mask")
                : RecastBaker.bake(counted, settings);
    }
}
