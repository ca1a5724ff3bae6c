package dev.carom.bridge;

import dev.carom.bridge.internal.NavMeshCache;
import dev.carom.ecs.DynamicBuffer;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers {@link NavRequest}s with {@link NavPath}s, a limited number in each tick. {@link NavSettings} chooses between
 * straight lines and a navmesh, which is rebuilt when a static collider changes. Use it on the world's thread.
 */
public final class NavBridge {
    /** How many requests a tick tries, unless {@link NavSettings} says otherwise. */
    public static final int PATHS_PER_TICK = 64;

    /** The most paths in a {@link NavView}. */
    public static final int MAX_PATHS_IN_VIEW = 512;

    private final World world;
    private @Nullable NavQuery ownQuery;
    private final NavMeshCache navMesh;

    private NavBridge(World world) {
        this.world = world;
        navMesh = new NavMeshCache(world);
    }

    public static NavBridge of(World world) {
        return world.resource(NavBridge.class, NavBridge::new);
    }

    /** Makes the game's own query answer, or with null the one that the settings choose. */
    public void setQuery(@Nullable NavQuery query) {
        ownQuery = query;
    }

    /** Returns the query for the world as it is now. Ask again after an edit. */
    public NavQuery query() {
        if (ownQuery != null) {
            return ownQuery;
        }
        return world.singleton(NavSettings.class).navMesh() ? navMesh.current().query() : new StraightLineQuery();
    }

    /** Does one tick's share of the requests, and returns how many got a path. */
    public int process() {
        if (world.store(NavRequest.class).size() == 0) {
            return 0;
        }
        return processBudget(world, query(), world.singleton(NavSettings.class).pathsPerTick());
    }

    /**
     * Tries at most {@code budget} pending requests, going on from where the last call stopped. One with no path stays
     * pending, keeps its old path, and waits for its next turn. An entity with no transform starts at the origin.
     *
     * @return how many got a path
     */
    public static int processBudget(World world, NavQuery query, int budget) {
        int[] pending = pendingIndices(world);
        int found = Arrays.binarySearch(pending, world.singleton(NavTurn.class).nextIndex());
        int first = found >= 0 ? found : -found - 1;
        int tries = Math.min(budget, pending.length);
        int resolved = 0;
        for (int turn = 0; turn < tries; turn++) {
            int index = pending[(first + turn) % pending.length];
            resolved += resolve(world, world.entityAt(index), query) ? 1 : 0;
            if (turn == tries - 1) {
                world.setSingleton(new NavTurn(index + 1));
            }
        }
        return resolved;
    }

    private static int[] pendingIndices(World world) {
        Store<NavRequest> requests = world.store(NavRequest.class);
        Store.IntColumn pending = requests.ints("pending");
        return IntStream.range(0, requests.size())
                .filter(row -> pending.get(row) != 0)
                .map(requests::entityIndexAt)
                .sorted()
                .toArray();
    }

    private static boolean resolve(World world, Entity entity, NavQuery query) {
        NavRequest request = world.get(entity, NavRequest.class);
        Optional<List<Vec3>> corners = query.findPath(position(world, entity), request.target());
        if (corners.isPresent()) {
            DynamicBuffer<NavPath> path = world.buffer(entity, NavPath.class);
            path.clear();
            corners.get().forEach(corner -> path.add(new NavPath(corner)));
            world.set(entity, new NavRequest(request.target(), request.requestId(), false));
        }
        return corners.isPresent();
    }

    private static Vec3 position(World world, Entity entity) {
        return world.find(entity, LocalTransform.class)
                .map(LocalTransform::position)
                .orElse(Vec3.ZERO);
    }

    /**
     * Returns what to draw, and changes nothing in the world. Before the first tick it shows the paths that the first
     * requests would get, so that an editor can show what an edit does.
     */
    public NavView view() {
        boolean hasMesh = ownQuery == null && world.singleton(NavSettings.class).navMesh();
        List<List<Vec3>> paths = Stream.concat(
                        world.query(NavRequest.class).toList().stream(), NavAgentSystem.agents(world).stream())
                .distinct()
                .limit(world.tick() == 0 ? PATHS_PER_TICK : MAX_PATHS_IN_VIEW)
                .map(entity -> world.tick() == 0 ? preview(entity) : pathOf(entity))
                .filter(corners -> !corners.isEmpty())
                .toList();
        return hasMesh
                ? new NavView(navMesh.current().mesh(), paths, navMesh.current().problem())
                : new NavView(NavView.NONE.mesh(), paths, "");
    }

    private List<Vec3> preview(Entity entity) {
        return NavAgentSystem.goal(world, entity)
                .flatMap(goal -> query().findPath(position(world, entity), goal))
                .orElse(List.of());
    }

    private List<Vec3> pathOf(Entity entity) {
        List<Vec3> corners = new ArrayList<>();
        world.buffer(entity, NavPath.class).forEach(corner -> corners.add(corner.point()));
        if (!corners.isEmpty() && world.has(entity, NavAgent.class)) {
            // An agent has dropped the corners behind it.
            corners.add(0, position(world, entity));
        }
        return corners;
    }
}
