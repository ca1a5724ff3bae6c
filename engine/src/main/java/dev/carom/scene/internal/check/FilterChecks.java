package dev.carom.scene.internal.check;

import dev.carom.geometry.Hit;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CameraData;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds collision filters that exclude the ground or everything, and triggers that nothing can enter. */
final class FilterChecks {
    private static final String ISOLATED = "collides-with-nothing";
    private static final String FALLS_THROUGH = "falls-through";
    private static final String UNREACHABLE = "unreachable-trigger";

    /** Metres below a body in which ground is looked for. */
    private static final double LONGEST_FALL = 1e4;

    private final Scene scene;
    private final List<SceneCollider> colliders;
    private final SceneColliderIndex obstacles;
    private final SceneJoints joints;
    private final Findings findings;
    private final Map<SceneCollider.LayerFilter, Long> allFilters;
    private final Map<SceneCollider.LayerFilter, Long> obstacleFilters;
    private final Map<SceneCollider.LayerFilter, Long> moverFilters;
    private final List<SceneEntry> gravitySources;
    private final boolean hasDynamics;

    FilterChecks(
            Scene scene,
            List<SceneCollider> colliders,
            SceneColliderIndex obstacles,
            SceneJoints joints,
            Findings findings) {
        this.joints = joints;
        this.scene = scene;
        this.colliders = colliders;
        this.obstacles = obstacles;
        this.findings = findings;
        allFilters = filtersOf(unused -> true);
        obstacleFilters = filtersOf(SceneCollider::isObstacle);
        moverFilters = filtersOf(SceneCollider::firesTriggers);
        hasDynamics = colliders.stream().anyMatch(SceneCollider::isDynamic);
        gravitySources = scene.entries().stream()
                .filter(entry -> entry.has(SphericalGravitySource.class) || entry.has(DirectionalGravitySource.class))
                .toList();
    }

    /** Counts colliders by filter. Even a huge scene has few different ones, so pairs of filters are cheap to try. */
    private Map<SceneCollider.LayerFilter, Long> filtersOf(Predicate<SceneCollider> kind) {
        return colliders.stream()
                .filter(kind)
                .collect(Collectors.groupingBy(SceneCollider::filter, Collectors.counting()));
    }

    void run() {
        findings.search(FALLS_THROUGH, colliders, this::checkGround);
        findings.search(ISOLATED, colliders, this::checkPartners);
        findings.search(UNREACHABLE, colliders, this::checkTrigger);
    }

    private void checkPartners(SceneCollider collider) {
        if (collider.isTrigger() || collider.entry().has(CameraData.class) || isHeld(collider)) {
            return;
        }
        boolean isIsolated = collider.isDynamic()
                ? collider.filter().mask() == 0
                        || (colliders.size() > 1 && !matchesAnother(collider, allFilters, !collider.isSpawner()))
                : collider.filter().matchesNothing() && !moverFilters.isEmpty();
        if (isIsolated) {
            String message = collider.quoted() + " collides with nothing: " + filterReason(collider, "collider") + ".";
            findings.add(ISOLATED, collider.pose().position(), message, collider.entry());
        }
    }

    /** A part or a jointed body is often filtered out on purpose, and something else holds it up. */
    private boolean isHeld(SceneCollider collider) {
        return collider.entry().has(PhysicsPart.class)
                || (collider.isDynamic() && !joints.on(collider.bodyId()).isEmpty());
    }

    private static boolean matchesAnother(
            SceneCollider collider, Map<SceneCollider.LayerFilter, Long> filters, boolean isCounted) {
        return filters.entrySet().stream()
                .anyMatch(group -> collider.filter().matches(group.getKey())
                        && group.getValue() > (isCounted && group.getKey().equals(collider.filter()) ? 1 : 0));
    }

    private String filterReason(SceneCollider collider, String others) {
        SceneCollider.LayerFilter filter = collider.filter();
        if (filter.matchesNothing()) {
            return filter.hasMask() && filter.mask() == 0 ? "its mask is empty" : "it is on no layer";
        }
        return "it is on " + layers(filter.layer())
                + (filter.hasMask() ? " with a mask of " + layers(filter.mask()) : "") + ", and no " + others
                + " matches that";
    }

    private void checkGround(SceneCollider body) {
        if (!body.isDynamic()
                || isHeld(body)
                || body.entry().get(PhysicsLocks.class).linear().get(1)
                || obstacleFilters.keySet().stream().allMatch(body.filter()::matches)) {
            return;
        }
        Vec3 start = body.pose().position();
        Vec3 down = gravityAt(start)
                .times(body.entry().get(PhysicsDamping.class).gravityScale())
                .normalized();
        Optional<SceneCollider> missed = Optional.empty();
        double nearest = Double.POSITIVE_INFINITY;
        for (SceneCollider ground : down.equals(Vec3.ZERO)
                ? List.<SceneCollider>of()
                : obstacles.along(start, down.times(LONGEST_FALL), 0)) {
            Optional<Hit> hit =
                    ground.bodyId() == body.bodyId() ? Optional.empty() : ground.cast(start, down, LONGEST_FALL, 0);
            if (hit.isPresent() && body.matches(ground)) {
                return;
            } else if (hit.isPresent() && hit.get().distance() < nearest) {
                nearest = hit.get().distance();
                missed = Optional.of(ground);
            }
        }
        missed.ifPresent(ground -> reportFall(body, ground));
    }

    private void reportFall(SceneCollider body, SceneCollider ground) {
        boolean isBodysMask = (body.filter().mask() & ground.filter().layer()) == 0;
        SceneCollider masked = isBodysMask ? body : ground;
        SceneCollider other = isBodysMask ? ground : body;
        String reason = other.filter().layer() == 0
                ? other.quoted() + " is on no layer"
                : "the mask of " + masked.quoted() + " lacks "
                        + layers(other.filter().layer());
        String message = body.quoted() + " will fall through " + ground.quoted() + ", because " + reason + ".";
        findings.add(FALLS_THROUGH, body.pose().position(), message, body.entry(), ground.entry());
    }

    private Vec3 gravityAt(Vec3 point) {
        Vec3 sum = scene.singleton(PhysicsConfig.class).gravity();
        for (SceneEntry source : gravitySources) {
            Vec3 inward = source.pose().position().minus(point);
            sum = sum.plus(source.find(DirectionalGravitySource.class)
                            .map(pull -> pull.direction().normalized().times(pull.strength()))
                            .orElse(Vec3.ZERO))
                    .plus(source.find(SphericalGravitySource.class)
                            .map(pull -> inward.normalized()
                                    .times(pull.surfaceGravity() * falloff(inward.length() / pull.radius())))
                            .orElse(Vec3.ZERO));
        }
        return sum;
    }

    private static double falloff(double radii) {
        return radii < 1 ? radii : 1 / (radii * radii);
    }

    private void checkTrigger(SceneCollider trigger) {
        // With no dynamic bodies in the level, the game spawns them. A moving trigger can also touch statics.
        Map<SceneCollider.LayerFilter, Long> others = trigger.firesTriggers() ? allFilters : moverFilters;
        if (!trigger.isTrigger()) {
            return;
        }
        Vec3 where = trigger.pose().position();
        String start = "Nothing can enter the trigger " + trigger.quoted() + ": ";
        if (trigger.filter().matchesNothing()
                || (hasDynamics && !matchesAnother(trigger, others, trigger.firesTriggers()))) {
            findings.add(UNREACHABLE, where, start + filterReason(trigger, "moving body") + ".", trigger.entry());
        } else if (trigger.type() == BodyType.STATIC) {
            obstacles.near(trigger.bounds()).stream()
                    .filter(solid -> solid.type() != BodyType.KINEMATIC
                            && blocksMovers(solid, trigger)
                            && encloses(solid, trigger))
                    .findFirst()
                    .ifPresent(solid -> findings.add(
                            UNREACHABLE,
                            where,
                            start + "it lies wholly inside " + solid.quoted() + ".",
                            trigger.entry(),
                            solid.entry()));
        }
    }

    private boolean blocksMovers(SceneCollider solid, SceneCollider trigger) {
        return moverFilters.keySet().stream().filter(trigger.filter()::matches).allMatch(solid.filter()::matches);
    }

    /** A convex solid that holds the corners of a box around the trigger holds all of it. */
    private static boolean encloses(SceneCollider solid, SceneCollider trigger) {
        if (solid.shape() instanceof TriangleMesh || solid.shape() instanceof ReverseSphere) {
            return false;
        }
        return ShapeEdges.corners(trigger.shape().bounds(Pose.IDENTITY)).stream()
                .allMatch(corner -> solid.distanceTo(trigger.pose().toWorld(corner)) < -0.002);
    }

    private String layers(int bits) {
        if (bits == PhysicsLayer.ALL) {
            return "all layers";
        }
        return IntStream.rangeClosed(1, Integer.SIZE)
                .filter(layer -> (bits & (1 << (layer - 1))) != 0)
                .mapToObj(layer -> layer
                        + (scene.layerNames().containsKey(layer)
                                ? " (" + scene.layerNames().get(layer) + ")"
                                : ""))
                .collect(Collectors.joining(", ", Integer.bitCount(bits) == 1 ? "layer " : "layers ", ""));
    }
}
