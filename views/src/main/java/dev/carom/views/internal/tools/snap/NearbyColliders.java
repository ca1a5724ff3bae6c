package dev.carom.views.internal.tools.snap;

import dev.carom.geometry.Geometry;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.pick.Pick;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** The solid things visible that a drag can rest on, snap to and run into. */
public final class NearbyColliders {
    /** Metres. Anything shallower is a touch. */
    private static final double SHALLOWEST_OVERLAP = 1e-4;

    private final Map<ColliderId, Neighbour> neighbours = new LinkedHashMap<>();
    private final BiFunction<Ray, Predicate<ColliderId>, Optional<Pick>> picker;
    private final Function<ColliderId, String> names;
    private final Set<ColliderId> art;

    /**
     * Gathers the neighbours.
     *
     * @param art those that can be rested on and snapped to, but that nothing runs into
     * @param picker finds what a ray meets first among those allowed
     */
    public NearbyColliders(
            Collection<Neighbour> neighbours,
            Set<ColliderId> art,
            BiFunction<Ray, Predicate<ColliderId>, Optional<Pick>> picker,
            Function<ColliderId, String> names) {
        neighbours.forEach(neighbour -> this.neighbours.put(neighbour.id(), neighbour));
        this.art = art;
        this.picker = picker;
        this.names = names;
    }

    /** Returns the name without its folders. */
    public String nameOf(Neighbour neighbour) {
        String name = names.apply(neighbour.id());
        return name.substring(name.lastIndexOf('/') + 1);
    }

    public List<Neighbour> near(Aabb box) {
        return neighbours.values().stream()
                .filter(neighbour -> neighbour.bounds().overlaps(box))
                .toList();
    }

    /** Returns those near a box that collide. */
    public List<Neighbour> collidersNear(Aabb box) {
        return near(box).stream()
                .filter(neighbour -> !art.contains(neighbour.id()))
                .toList();
    }

    /** Returns what something is sunk into, deepest first. */
    public List<NeighbourOverlap> overlaps(WorldShape placed) {
        return collidersNear(placed.bounds()).stream()
                .map(neighbour -> new NeighbourOverlap(neighbour, placed.separationFrom(neighbour.placed())))
                .filter(overlap -> overlap.depth() > SHALLOWEST_OVERLAP && Double.isFinite(overlap.depth()))
                .sorted(Comparator.comparingDouble(NeighbourOverlap::depth).reversed())
                .toList();
    }

    /** Returns the first surface straight under a point. */
    public Optional<SurfacePoint> under(Vec3 point) {
        return near(new Aabb(point.with(1, -PhysicsLimits.MAX_COORDINATE), point)).stream()
                .flatMap(neighbour -> Geometry.raycast(
                        neighbour.placed().shape(),
                        neighbour.placed().pose(),
                        point,
                        Vec3.Y.negated(),
                        Double.POSITIVE_INFINITY)
                        .map(hit -> new SurfacePoint(hit.point(), hit.normal(), Optional.of(neighbour), true))
                        .stream())
                .max(Comparator.comparingDouble(spot -> spot.point().y()));
    }

    /** Returns the surface under the pointer, or else the grid that the view shows, or else a point in the air. */
    public SurfacePoint spotAt(PointerState pointer) {
        return picker.apply(pointer.ray(), neighbours::containsKey)
                .map(pick -> new SurfacePoint(
                        pick.point(),
                        Decimals.tidy(pick.normal()),
                        Optional.ofNullable(neighbours.get(pick.id())),
                        true))
                .orElseGet(() -> onGrid(pointer));
    }

    private static SurfacePoint onGrid(PointerState pointer) {
        Camera camera = pointer.camera();
        boolean isUpright = camera.side().filter(side -> side != Side.TOP).isPresent();
        Vec3 normal = isUpright ? Decimals.tidy(camera.forward().negated()) : Vec3.Y;
        return pointer.onPlane(Vec3.ZERO, normal)
                .map(point -> new SurfacePoint(point, normal, Optional.empty(), !isUpright))
                .orElseGet(() -> new SurfacePoint(
                        pointer.onPlane(camera.target(), camera.forward()).orElse(camera.target()),
                        Vec3.Y,
                        Optional.empty(),
                        false));
    }
}
