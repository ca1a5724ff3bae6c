package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CameraData;
import dev.carom.physics.ColliderId;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.PathMode;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsLod;
import dev.carom.physics.PhysicsLodData;
import dev.carom.physics.SpatialMap;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.pick.DrawStyle;
import dev.carom.views.internal.viewport.pick.Drawable;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** Builds the debug drawing for spawners, gravity, conveyors, paths, the map, LOD cones, casts and trails. */
final class SceneGuides {
    private static final int MAX_GHOSTS = 2000;

    /** Up to this many ghosts are drawn on top. More would hide the live bodies. */
    private static final int FEW_GHOSTS = 20;

    private static final int CONE_SIDES = 32;

    /** In pixels. */
    private static final double ARROW_LENGTH = 56;

    private final VisibleScene visible;
    private final Frame frame;
    private final RenderOptions options;
    private final Annotations annotations;
    private final DebugDraw.Builder debugDraw = DebugDraw.builder();
    private final Map<String, ColorRole> legend = new LinkedHashMap<>();

    /** Filled on first use. */
    private final Map<ColliderId, Drawable> drawables = new HashMap<>();

    SceneGuides(VisibleScene visible, Annotations annotations) {
        this.visible = visible;
        this.annotations = annotations;
        frame = visible.frame();
        options = visible.renderOptions();
    }

    DebugDraw build() {
        visible.markers().forEach(this::marker);
        SpatialMap map = frame.singleton(SpatialMap.class);
        if (options.shows(Overlay.MAP) && map.bounded()) {
            use("Map", ColorRole.CELL, 0.7, 1.5).box(map.bounds());
        }
        if (options.shows(Overlay.CASTS)) {
            frame.overlays().casts().forEach(this::cast);
        }
        if (options.shows(Overlay.NAVIGATION)) {
            navigation();
        }
        if (options.shows(Overlay.TRAILS)) {
            otherTimes();
        }
        legend.forEach((label, role) -> annotations.addLegend(
                LegendEntry.Symbol.LINE, label, options.palette().argb(role)));
        return debugDraw.build();
    }

    private DebugDraw.Builder use(String label, ColorRole role, double opacity, double width) {
        legend.put(label, role);
        return debugDraw.role(role).opacity(opacity).width(width).onTop(false);
    }

    private void marker(Marker marker) {
        Record component = marker.component();
        Pose pose = marker.pose();
        if (component instanceof Spawner spawner) {
            spawner(marker, spawner);
        } else if (component instanceof SphericalGravitySource source) {
            select(marker, use("Gravity", ColorRole.GRAVITY, 0.7, 1));
            gravitySphere(pose.position(), source);
        } else if (component instanceof DirectionalGravitySource source) {
            select(marker, use("Gravity", ColorRole.GRAVITY, 1, 2));
            arrow(pose.position(), source.direction().times(source.strength()));
        } else if (component instanceof CameraData camera) {
            select(marker, use("LOD camera", ColorRole.BOUNDS, 0.7, 1));
            cones(pose, camera);
        } else if (component instanceof KinematicPath path) {
            path(marker, path);
        } else if (component instanceof Marker.SpawnedShape spawned
                && (frame.tick() == 0 || options.selection().contains(marker.id()))) {
            select(marker, use("Spawner", ColorRole.SPAWNER, 0.8, 1)).ghost(spawned.shape(), pose);
        } else if (component instanceof GravityZone zone) {
            colliderOf(marker)
                    .ifPresent(collider ->
                            FieldArrows.gravity(use("Gravity", ColorRole.GRAVITY, 0.8, 1.5), collider, zone));
        } else if (component instanceof Marker.Conveyor belt) {
            colliderOf(marker)
                    .ifPresent(collider -> FieldArrows.conveyor(
                            use("Conveyor", ColorRole.KINEMATIC, 1, 2),
                            collider,
                            belt.velocity(),
                            frame.tick() * frame.singleton(PhysicsConfig.class).tickSeconds()));
        }
        if (marker.hasIcon() && !(component instanceof PosedJoint)) {
            debugDraw.opacity(1).width(1.5).onTop(true).marker(pose.position());
        }
    }

    /** Returns the bounded collider that a marker belongs to, if it is shown. */
    private Optional<PosedCollider> colliderOf(Marker marker) {
        if (drawables.isEmpty()) {
            visible.drawables().forEach(drawable -> drawables.put(drawable.id(), drawable));
        }
        Drawable drawable = drawables.get(marker.id());
        return drawable == null
                ? frame.solid(marker.id())
                : Optional.of(drawable)
                        .filter(found -> !found.isEndless() && visible.drawStyleOf(found) != DrawStyle.HIDDEN)
                        .map(Drawable::solid);
    }

    /** During a run, the box of a spawner that has finished is hidden. */
    private void spawner(Marker marker, Spawner spawner) {
        boolean isSpent = frame.tick() > 0 && spawner.rate() == 0 && spawner.lifetime() == 0;
        select(marker, use("Spawner", ColorRole.SPAWNER, 0.5, 1));
        if (!isSpent || options.selection().contains(marker.id())) {
            debugDraw.outline(new Box(spawner.halfExtents()), marker.pose());
            arrow(marker.pose().position(), marker.pose().rotation().rotate(spawner.velocity()));
        }
    }

    private DebugDraw.Builder select(Marker marker, DebugDraw.Builder builder) {
        return options.selection().contains(marker.id())
                ? builder.role(ColorRole.SELECTION).opacity(1).width(2)
                : builder;
    }

    private void arrow(Vec3 from, Vec3 direction) {
        if (direction.length() > 0) {
            double length = ARROW_LENGTH * visible.camera().metresPerPixel(from);
            debugDraw
                    .opacity(1)
                    .width(2)
                    .onTop(true)
                    .arrow(from, from.plus(direction.normalized().times(length)));
        }
    }

    /** The sphere is a hair too large, so that it shows on a planet of the same radius. */
    private void gravitySphere(Vec3 centre, SphericalGravitySource source) {
        debugDraw.outline(new Sphere(1.004 * source.radius()), Pose.at(centre)).width(1.5);
        double pixel = visible.camera().metresPerPixel(centre);
        double length = Math.max(0.35 * source.radius(), 22 * pixel);
        for (int side = 0; side < 6 && source.surfaceGravity() != 0; side++) {
            Vec3 outward = Vec3.ZERO.with(side / 2, side % 2 == 0 ? 1 : -1);
            Vec3 inner = centre.plus(outward.times(source.radius() + 0.15 * length));
            Vec3 outer = inner.plus(outward.times(length));
            debugDraw.arrow(source.surfaceGravity() > 0 ? outer : inner, source.surfaceGravity() > 0 ? inner : outer);
        }
    }

    private void path(Marker marker, KinematicPath path) {
        if (path.points().size() < 2) {
            return;
        }
        List<Vec3> points = new ArrayList<>(path.points());
        if (path.mode() == PathMode.LOOP) {
            points.add(points.get(0));
        }
        select(marker, use("Path", ColorRole.KINEMATIC, 0.9, 1.5)).path(points).width(0);
        path.points().forEach(debugDraw::marker);
    }

    /** Each tier but the last, which takes all the rest, has a sphere, a cone or the camera's own picture. */
    private void cones(Pose pose, CameraData camera) {
        List<PhysicsLodData> tiers = frame.singleton(PhysicsLod.class).tiers();
        pyramid(pose, camera, 30 * visible.camera().metresPerPixel(pose.position()));
        for (int index = 0; index < tiers.size() - 1; index++) {
            PhysicsLodData tier = tiers.get(index);
            if (tier.visionAngle() >= 360) {
                debugDraw.outline(new Sphere(tier.range()), pose);
            } else if (tier.visionAngle() == 0) {
                pyramid(pose, camera, tier.range());
            } else {
                cone(pose, Math.toRadians(tier.visionAngle()) / 2, tier.range());
            }
            String label = "Tier " + index + " · " + ValueText.rounded(tier.range()) + " m";
            debugDraw.caption(pose.toWorld(Vec3.Z.times(-tier.range())), label);
        }
    }

    private void pyramid(Pose pose, CameraData camera, double range) {
        double up = Math.tan(Math.toRadians(camera.fieldOfView()) / 2);
        double across = up * camera.viewportWidth() / camera.viewportHeight();
        List<Vec3> corners = List.of(
                new Vec3(-across, -up, -1),
                new Vec3(across, -up, -1),
                new Vec3(across, up, -1),
                new Vec3(-across, up, -1));
        for (int corner = 0; corner < 4; corner++) {
            debugDraw.line(
                    pose.position(),
                    pose.toWorld(corners.get(corner).normalized().times(range)));
            Vec3 from = corners.get(corner);
            Vec3 to = corners.get((corner + 1) % 4);
            curve(pose, range, share -> from.lerp(to, share).normalized());
        }
    }

    private void cone(Pose pose, double halfAngle, double range) {
        curve(pose, range, share -> slanted(halfAngle, 2 * Math.PI * share));
        for (int quarter = 0; quarter < 4; quarter++) {
            double around = quarter * Math.PI / 2;
            debugDraw.line(
                    pose.position(), pose.toWorld(slanted(halfAngle, around).times(range)));
            curve(pose, range, share -> slanted(halfAngle * share, around));
        }
    }

    private void curve(Pose pose, double range, DoubleFunction<Vec3> direction) {
        debugDraw.path(IntStream.rangeClosed(0, CONE_SIDES)
                .mapToObj(step ->
                        pose.toWorld(direction.apply((double) step / CONE_SIDES).times(range)))
                .toList());
    }

    /** Returns the direction at an angle from −Z. */
    private static Vec3 slanted(double angle, double around) {
        return new Vec3(Math.sin(angle) * Math.cos(around), Math.sin(angle) * Math.sin(around), -Math.cos(angle));
    }

    private void cast(Overlays.Cast cast) {
        use("Cast", ColorRole.WARNING, cast.hit().isPresent() ? 0.3 : 0.7, 1).line(cast.from(), cast.to());
        Vec3 end = cast.to();
        if (cast.hit().isPresent()) {
            Vec3 way = cast.to().minus(cast.from()).normalized();
            Vec3 toHit = cast.hit().get().minus(cast.from());
            double aside = toHit.cross(way).length();
            end = cast.from()
                    .plus(way.times(
                            toHit.dot(way) - Math.sqrt(Math.max(0, cast.radius() * cast.radius() - aside * aside))));
            debugDraw
                    .opacity(1)
                    .width(1.5)
                    .line(cast.from(), end)
                    .width(0.5)
                    .marker(cast.hit().get());
        }
        if (cast.radius() > 0) {
            debugDraw.width(1).outline(new Sphere(cast.radius()), Pose.at(end));
        }
    }

    private void navigation() {
        frame.overlays()
                .navMesh()
                .filter(mesh -> !mesh.triangles().isEmpty())
                .ifPresent(
                        mesh -> use("Navigation", ColorRole.NAVIGATION, 0.6, 1).ghost(mesh, Pose.IDENTITY));
        frame.overlays()
                .navPaths()
                .forEach(path ->
                        use("Navigation", ColorRole.NAVIGATION, 0.9, 1.5).path(path));
    }

    private void otherTimes() {
        for (Overlays.Trail trail : frame.overlays().trails()) {
            if (trail.points().size() > 1) {
                use(
                                trail.ghost() ? "Old future" : "Trail",
                                trail.ghost() ? ColorRole.GHOST : ColorRole.SELECTION,
                                0.6,
                                1.5)
                        .path(trail.points());
            }
        }
        List<Overlays.Ghost> ghosts = frame.overlays().ghosts();
        if (ghosts.size() > MAX_GHOSTS) {
            annotations.capped(MAX_GHOSTS, ghosts.size(), "ghosts");
            ghosts = ghosts.stream()
                    .sorted(Comparator.comparingDouble(
                            ghost -> ghost.pose().position().distanceTo(visible.eye())))
                    .limit(MAX_GHOSTS)
                    .toList();
        }
        for (Overlays.Ghost ghost : ghosts) {
            use(
                            frame.status()
                                    .source()
                                    .comparison()
                                    .map(SourceStatus.Comparison::name)
                                    .orElse("Old future"),
                            ColorRole.GHOST,
                            0.55,
                            1)
                    .onTop(ghosts.size() <= FEW_GHOSTS)
                    .ghost(ghost.shape(), ghost.pose());
        }
    }
}
