package dev.carom.views.internal.viewport.pick;

import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.views.internal.viewport.camera.Camera;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the box that the camera should frame. */
public final class Framing {
    /** The widest view, in ball radii, in which balls are still readable. */
    private static final double MAX_RADII = 190;

    /** One lone ball is shown with this many radii of room on each side. */
    private static final double MIN_RADII = 6;

    /** A collider that reaches farther than this many metres is ground or backdrop, if anything smaller exists. */
    private static final double BACKDROP_RADIUS = 100;

    private static final int SAMPLES = 4096;
    private static final Aabb NOTHING = Aabb.around(Vec3.ZERO, new Vec3(6, 2, 6));

    private final VisibleScene visible;

    public Framing(VisibleScene visible) {
        this.visible = visible;
    }

    /** Returns a camera for a scene that was just opened. A tall scene, or a flat and upright one, is faced more squarely. */
    public Camera opening() {
        List<Aabb> action = action();
        List<Aabb> boxes = action.isEmpty() ? everything() : withSurroundings(action);
        Vec3 half = around(boxes).halfExtents();
        Camera camera = Camera.DEFAULT.withSize(
                visible.camera().width(), visible.camera().height());
        if (half.z() < 0.3 * Math.min(half.x(), half.y())) {
            camera = camera.withAngles(Math.toRadians(16), Math.toRadians(10));
        } else if (half.x() < 0.3 * Math.min(half.z(), half.y())) {
            camera = camera.withAngles(Math.toRadians(74), Math.toRadians(10));
        } else if (half.y() > 1.2 * Math.max(half.x(), half.z())) {
            camera = camera.withAngles(Math.toRadians(18), Math.toRadians(16));
        }
        // Bodies circle a planet, so where they are now says little about where they will be.
        List<Vec3> planets = visible.frame().markers().stream()
                .filter(marker -> marker.component() instanceof SphericalGravitySource)
                .map(marker -> marker.pose().position())
                .toList();
        return planets.size() == 1 && around(boxes).contains(planets.get(0))
                ? camera.frame(boxes, planets.get(0))
                : camera.frame(boxes);
    }

    /** Returns boxes around all that is shown, but for runaway bodies and the far reaches of a huge floor. */
    public List<Aabb> everything() {
        Stream<Aabb> ordinary = shownDrawables()
                .filter(drawable -> drawable.radius() <= BACKDROP_RADIUS)
                .flatMap(Drawable::outline);
        List<Aabb> boxes = Stream.concat(action().stream(), ordinary).toList();
        if (boxes.isEmpty()) {
            boxes = shownDrawables()
                    .map(Drawable::bounds)
                    .filter(Aabb::isFinite)
                    .toList();
        }
        return boxes.isEmpty() ? List.of(NOTHING) : withSurroundings(boxes);
    }

    /** Returns the union of one or more boxes. */
    public static Aabb around(List<Aabb> boxes) {
        return union(boxes.stream()).orElse(NOTHING);
    }

    /** Returns the box around some things. An endless one counts as the place where it is anchored. */
    public Optional<Aabb> boundsOf(Collection<ColliderId> ids) {
        Set<ColliderId> wanted = new HashSet<>(ids);
        long[] keys = VisibleScene.sortedKeys(ids);
        FrameBodies bodies = visible.frame().bodies();
        Stream<Aabb> balls = IntStream.range(0, bodies.count)
                .filter(body -> Arrays.binarySearch(keys, bodies.keys[body]) >= 0
                        || Arrays.binarySearch(keys, bodies.owner(body)) >= 0)
                .mapToObj(bodies::bounds);
        Stream<Aabb> drawables = visible.drawables().stream()
                .filter(drawable -> wanted.contains(drawable.id()))
                .map(drawable ->
                        drawable.isEndless() ? Aabb.around(drawable.centre(), new Vec3(5, 0, 5)) : drawable.bounds());
        Stream<Aabb> markers = visible.frame().markers().stream()
                .filter(marker -> wanted.contains(marker.id()) && marker.hasIcon())
                .map(Framing::boundsOf);
        return union(Stream.concat(balls, Stream.concat(drawables, markers)));
    }

    /** Returns where the bodies are and will be made. */
    private List<Aabb> action() {
        Stream<Aabb> spawners = visible.markers().stream()
                .filter(marker -> marker.component() instanceof Spawner)
                .map(Framing::boundsOf);
        return Stream.concat(bodyBounds().stream(), spawners).toList();
    }

    /** Adds the colliders that fit within {@link #MAX_RADII}, and the nearest point of each larger one. */
    private List<Aabb> withSurroundings(List<Aabb> boxes) {
        Aabb core = around(boxes);
        double radius = typicalRadius();
        double limit = Math.max(MAX_RADII * radius, 1.8 * longestSide(core));
        List<Aabb> chosen = new ArrayList<>(boxes);
        Drawable.outlineOfBall(core.center(), MIN_RADII * radius).forEach(chosen::add);
        Aabb box = around(chosen);
        Stream<Aabb> paths = visible.markers().stream()
                .filter(marker -> marker.component() instanceof KinematicPath)
                .map(Framing::boundsOf);
        List<Aabb> others = Stream.concat(
                        shownDrawables().flatMap(drawable -> partToShow(drawable, core, limit)), paths)
                .filter(other -> longestSide(other.union(core)) <= limit)
                .collect(Collectors.toCollection(ArrayList::new));
        if (longestSide(around(others).union(box)) > limit) {
            others.sort(Comparator.comparingDouble(other -> longestSide(other.union(core))));
        }
        for (Aabb other : others) {
            if (longestSide(box.union(other)) <= limit) {
                box = box.union(other);
                chosen.add(other);
            }
        }
        return chosen;
    }

    private static Stream<Aabb> partToShow(Drawable drawable, Aabb core, double limit) {
        if (!drawable.isEndless() && longestSide(drawable.bounds()) <= limit) {
            return drawable.outline();
        }
        Vec3 nearest = drawable.isEndless()
                ? drawable.pose().toWorld(drawable.pose().toLocal(core.center()).with(1, 0))
                : core.center()
                        .max(drawable.bounds().min())
                        .min(drawable.bounds().max());
        return Stream.of(new Aabb(nearest, nearest));
    }

    /** Returns boxes around the bodies, without the few that have fallen or flown far from the rest. */
    private List<Aabb> bodyBounds() {
        FrameBodies bodies = visible.frame().bodies();
        double killHeight = killHeight();
        List<Aabb> balls = sample().filter(body -> bodies.position(body).y() > killHeight)
                .mapToObj(bodies::bounds)
                .filter(Aabb::isFinite)
                .toList();
        if (balls.isEmpty()) {
            return balls;
        }
        Vec3 low = Vec3.ZERO;
        Vec3 high = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            double[] places = balls.stream()
                    .mapToDouble(ball -> ball.center().get(along))
                    .sorted()
                    .toArray();
            low = low.with(axis, places[places.length / 10]);
            high = high.with(axis, places[places.length - 1 - places.length / 10]);
        }
        Aabb most = new Aabb(low, high);
        Aabb fence = most.grown(longestSide(most) + MAX_RADII / 4 * typicalRadius());
        return balls.stream().filter(fence::overlaps).toList();
    }

    /** Returns the height below which a body of a run has fallen off the level for good, if the level has an underside. */
    private double killHeight() {
        if (visible.frame().tick() == 0
                || visible.drawables().isEmpty()
                || visible.drawables().stream().anyMatch(Drawable::isEndless)
                || visible.markers().stream()
                        .anyMatch(marker -> marker.component() instanceof SphericalGravitySource)) {
            return Double.NEGATIVE_INFINITY;
        }
        Aabb level = around(visible.drawables().stream().map(Drawable::bounds).toList());
        return level.min().y() - MIN_RADII * typicalRadius();
    }

    private double typicalRadius() {
        FrameBodies bodies = visible.frame().bodies();
        double[] radii =
                sample().mapToDouble(body -> bodies.radii[body]).sorted().toArray();
        if (radii.length > 0) {
            return Math.max(1e-3, radii[radii.length / 2]);
        }
        return visible.markers().stream()
                .map(Marker::component)
                .filter(Spawner.class::isInstance)
                .mapToDouble(spawner -> ((Spawner) spawner).radius())
                .max()
                .orElse(0.5);
    }

    /** Returns a random sample of the shown bodies. A regular stride would pick one row of a lattice. */
    private IntStream sample() {
        int count = visible.frame().bodies().count;
        IntStream bodies = count <= SAMPLES ? IntStream.range(0, count) : new Random(1).ints(SAMPLES, 0, count);
        return bodies.filter(visible::showsBody);
    }

    private Stream<Drawable> shownDrawables() {
        return visible.drawables().stream().filter(drawable -> visible.drawStyleOf(drawable) != DrawStyle.HIDDEN);
    }

    private static Aabb boundsOf(Marker marker) {
        Aabb place = Aabb.around(marker.pose().position(), Vec3.all(0.5));
        if (marker.component() instanceof Spawner spawner) {
            return new Box(spawner.halfExtents().plus(Vec3.all(spawner.radius()))).bounds(marker.pose());
        }
        if (marker.component() instanceof PosedJoint joint) {
            return Aabb.around(joint.state().anchorA(), Vec3.all(joint.size()))
                    .union(Aabb.around(joint.state().anchorB(), Vec3.ZERO));
        }
        if (marker.component() instanceof SphericalGravitySource source) {
            return Aabb.around(marker.pose().position(), Vec3.all(source.radius()));
        }
        return marker.component() instanceof KinematicPath path
                ? path.points().stream().map(point -> new Aabb(point, point)).reduce(place, Aabb::union)
                : place;
    }

    private static Optional<Aabb> union(Stream<Aabb> boxes) {
        return boxes.filter(Aabb::isFinite).reduce(Aabb::union);
    }

    private static double longestSide(Aabb box) {
        Vec3 half = box.halfExtents();
        return 2 * Math.max(half.x(), Math.max(half.y(), half.z()));
    }
}
