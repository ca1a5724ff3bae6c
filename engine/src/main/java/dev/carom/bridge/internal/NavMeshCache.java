package dev.carom.bridge.internal;

import dev.carom.bridge.NavSettings;
import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A world's navmesh. It depends only on the present solids and settings, never on what they were before. */
public final class NavMeshCache {
    private final World world;
    private @Nullable RecastBaker baker;
    private @Nullable BakedNavMesh walkable;
    private List<Solid> builtFrom = List.of();
    private NavSettings builtWith = NavSettings.DEFAULT;

    public NavMeshCache(World world) {
        this.world = world;
    }

    public BakedNavMesh current() {
        NavSettings settings = world.singleton(NavSettings.class);
        List<Solid> solids = StaticSolids.of(world).current();
        if (walkable == null || !settings.equals(builtWith) || !solids.equals(builtFrom)) {
            walkable = build(solids, settings);
            builtWith = settings;
        }
        builtFrom = solids;
        return walkable;
    }

    private BakedNavMesh build(List<Solid> solids, NavSettings settings) {
        if (!OptionalLibrary.has("org.recast4j.recast.Recast") || !OptionalLibrary.has("org.recast4j.detour.NavMesh")) {
            return BakedNavMesh.none("it needs org.recast4j:recast and org.recast4j:detour 1.5.6 on the class path");
        }
        Optional<FieldProblem> bad = ComponentType.of(NavSettings.class).problem(settings);
        if (bad.isPresent()) {
            return BakedNavMesh.none(
                    "NavSettings." + bad.get().field() + " " + bad.get().reason());
        }
        List<Solid> counted = solids.stream()
                .filter(solid -> (solid.layer() & settings.mask()) != 0)
                .toList();
        if (counted.isEmpty()) {
            return BakedNavMesh.none("no static collider is on a layer of NavSettings.mask");
        }
        if (baker == null) {
            baker = new RecastBaker();
        }
        return baker.bake(counted, settings);
    }
}
