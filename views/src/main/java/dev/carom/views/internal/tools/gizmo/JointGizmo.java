package dev.carom.views.internal.tools.gizmo;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** A joint's own handles: its axis, its limits, its cone and its second anchor. A limit that is unset has a hollow one. */
public final class JointGizmo {
    /** Distances from the anchor in pixels. They clear the move gizmo's arrows and each other. */
    private static final double AXIS_PIXELS = 130;

    private static final double LIMIT_PIXELS = 108;
    private static final double SWING_PIXELS = 96;

    /** Where the handle of an unset angle waits, in degrees. */
    private static final double WAITING_TURN = 60;

    private static final double WAITING_SWING = 135;

    private final SceneEntry entry;
    private final PhysicsJoint settings;
    private final PosedJoint joint;
    private final Camera camera;
    private final Vec3 anchor;
    private final double pixel;
    private final List<Handle> handles = new ArrayList<>();

    private JointGizmo(SceneEntry entry, PosedJoint joint, Camera camera) {
        this.entry = entry;
        this.joint = joint;
        this.camera = camera;
        settings = entry.get(PhysicsJoint.class);
        anchor = joint.state().anchorA();
        pixel = camera.metresPerPixel(anchor);
    }

    /** Returns a joint of a document as it starts. */
    public static PosedJoint atStart(Scene scene, SceneEntry entry) {
        PhysicsJoint settings = entry.get(PhysicsJoint.class);
        SceneEntry a = scene.find(SceneEntry.idOf(settings.a())).orElse(entry);
        double size = Stream.of(settings.a(), settings.b())
                .flatMap(body -> scene.find(SceneEntry.idOf(body)).stream())
                .filter(Assemblies::isDynamic)
                .flatMap(body -> body.shape().stream())
                .mapToDouble(PosedCollider::boundingRadius)
                .min()
                .orElse(1);
        return PosedJoint.of(
                settings,
                PosedJoint.initialState(settings, entry.pose()),
                a.colliderPose().position(),
                size);
    }

    /**
     * Returns the handles of a joint's entry.
     *
     * @param limitsOnly as in a run, where a new axis or anchor would join the bodies anew
     */
    public static List<Handle> handles(SceneEntry entry, PosedJoint joint, boolean limitsOnly, Camera camera) {
        JointGizmo gizmo = new JointGizmo(entry, joint, camera);
        JointType type = gizmo.settings.type();
        for (int sign : new int[] {-1, 1}) {
            if (type == JointType.HINGE || type == JointType.BALL) {
                gizmo.addTurnLimit(sign);
            } else if (type == JointType.SLIDER || type == JointType.DISTANCE) {
                gizmo.addTravelLimit(sign);
            }
        }
        if (type == JointType.BALL) {
            gizmo.addSwing();
        }
        if (!limitsOnly && PosedJoint.hasTwoAnchors(gizmo.settings)) {
            gizmo.addSecondAnchor();
        } else if (!limitsOnly && type != JointType.FIXED) {
            gizmo.addAxis();
        }
        return gizmo.handles;
    }

    private boolean hasLimit(int sign) {
        return sign < 0 ? settings.hasMin() : settings.hasMax();
    }

    private double limit(int sign) {
        return sign < 0 ? settings.min() : settings.max();
    }

    /** A limit stops at the other one. */
    private HandleDrag.Step withLimit(int sign, double value, String unit) {
        double within = sign < 0 ? Math.min(value, settings.max()) : Math.max(value, settings.min());
        return step(
                sign < 0 ? settings.withLimits(within, settings.max()) : settings.withLimits(settings.min(), within),
                (sign < 0 ? "Min " : "Max ") + Rounding.text(within) + unit);
    }

    private HandleDrag.Step step(PhysicsJoint changed, String readout) {
        return new HandleDrag.Step(List.of(entry.with(changed)), readout, List.of(), List.of());
    }

    private void addTurnLimit(int sign) {
        double from = hasLimit(sign)
                ? limit(sign)
                : sign * Math.max(WAITING_TURN, hasLimit(-sign) ? sign * limit(-sign) + WAITING_TURN : 0);
        add(
                sign < 0 ? "limit min" : "limit max",
                "Set Limit of",
                anchor,
                anchor.plus(joint.spoke(from).times(LIMIT_PIXELS * pixel)),
                hasLimit(sign),
                (start, nearby) ->
                        new Turn(joint.axis(), joint.spoke(0), from, degrees -> withLimit(sign, degrees, "°")));
    }

    private void addSwing() {
        // The handle lies on the cone's outline, so that it is dragged across the view.
        Vec3 aside = joint.axis().cross(camera.directionTo(anchor));
        Vec3 normal = joint.axis()
                .cross(aside.length() > 0.05 ? aside : joint.spoke(0))
                .normalized();
        double from = settings.swing() < 180 ? settings.swing() : WAITING_SWING;
        add(
                "limit swing",
                "Set Cone of",
                anchor,
                anchor.plus(Quat.about(normal, Math.toRadians(from))
                        .rotate(joint.axis())
                        .times(SWING_PIXELS * pixel)),
                settings.swing() < 180,
                (start, nearby) -> new Turn(normal, joint.axis(), from, degrees -> {
                    double swing = Math.min(180, Math.abs(degrees));
                    return step(settings.withSwing(swing), "Swing " + Rounding.text(swing) + "°");
                }));
    }

    private void addTravelLimit(int sign) {
        boolean isLength = settings.type() == JointType.DISTANCE;
        double least = isLength ? 0 : -PhysicsLimits.MAX_SIZE;
        double from =
                hasLimit(sign) ? limit(sign) : Math.max(least, joint.state().value() + sign * LIMIT_PIXELS * pixel);
        if (Handle.isEndOn(camera, anchor, joint.travel())) {
            return;
        }
        // The handles stand off the line, where the anchors' own handles are.
        Vec3 stop = joint.anchorAt(from);
        Vec3 grip = stop.plus(
                joint.travel().cross(camera.directionTo(anchor)).normalized().times(sign * 22 * pixel));
        add(
                sign < 0 ? "limit min" : "limit max",
                "Set Limit of",
                stop,
                grip,
                hasLimit(sign),
                (start, nearby) -> new HandleDrag() {
                    @Override
                    public Optional<Step> follow(PointerState pointer) {
                        return pointer.onLine(grip, joint.travel())
                                .map(moved -> pointer.typed()
                                        .along(0, from + moved)
                                        .orElse(Rounding.toStep(from + moved, pointer.step(grip))))
                                .map(metres -> withLimit(sign, Math.max(least, metres), " m"));
                    }

                    @Override
                    public int numbers() {
                        return 1;
                    }
                });
    }

    /** The tip moves over a sphere about the anchor, on the half where it was taken. */
    private void addAxis() {
        double length = AXIS_PIXELS * pixel;
        Vec3 toEye = camera.directionTo(anchor).negated();
        double half = joint.axis().dot(toEye) < 0 ? -1 : 1;
        add(
                "axis",
                "Turn Axis of",
                anchor,
                anchor.plus(joint.axis().times(length)),
                true,
                (start, nearby) -> pointer -> {
                    Ray ray = pointer.ray();
                    Vec3 across = Axes.across(ray.origin().minus(anchor), ray.direction());
                    Vec3 free = across.minus(ray.direction()
                                    .times(half * Math.sqrt(Math.max(0, length * length - across.dot(across)))))
                            .normalized();
                    Vec3 axis = pointer.snapping().enabled()
                            ? snapped(free, pointer.snapping().angleStep())
                            : free;
                    PhysicsJoint turned = settings.withAxis(
                            Decimals.tidy(entry.pose().rotation().inverse().rotate(axis)));
                    return Optional.of(step(turned, "Axis " + Rounding.text(axis, ", ")));
                });
    }

    /** Takes a world axis within 10°, and otherwise rounds the direction's heading and elevation. */
    private static Vec3 snapped(Vec3 direction, double step) {
        int nearest = Axes.nearest(direction);
        if (Math.abs(direction.get(nearest)) > Math.cos(Math.toRadians(10))) {
            return Vec3.ZERO.with(nearest, Math.signum(direction.get(nearest)));
        }
        double heading =
                Math.toRadians(Rounding.toStep(Math.toDegrees(Math.atan2(direction.z(), direction.x())), step));
        double elevation = Math.toRadians(Rounding.toStep(Math.toDegrees(Math.asin(direction.y())), step));
        return new Vec3(
                Math.cos(heading) * Math.cos(elevation), Math.sin(elevation), Math.sin(heading) * Math.cos(elevation));
    }

    /** It moves horizontally, or with Shift vertically, as a hull's corner does. */
    private void addSecondAnchor() {
        Vec3 place = settings.anchorB();
        GizmoTarget end = new GizmoTarget(
                List.of(entry),
                Pose.at(place),
                List.of(WorldShape.point(place)),
                offset -> List.of(entry.with(settings.withAnchorB(Rounding.sum(place, offset)))));
        add(
                "anchor b",
                "Move Anchor of",
                place,
                place,
                true,
                (start, nearby) -> start.shift()
                        ? new MoveDrag(end, List.of(1), place, start, nearby)
                        : MoveGizmo.slide(end, place, start, nearby));
    }

    private void add(
            String name,
            String verb,
            Vec3 from,
            Vec3 grip,
            boolean isSet,
            BiFunction<PointerState, NearbyColliders, HandleDrag> start) {
        ColorRole role = name.startsWith("limit") ? ColorRole.WARNING : ColorRole.TEXT;
        // The leader starts outside the move gizmo's middle, which it would otherwise take clicks from.
        ScreenShape.Stroke leader =
                ScreenShape.through(camera, List.of(from.lerp(grip, from.equals(anchor) ? 0.75 : 0), grip), 1, 0);
        ScreenShape.pixelOf(camera, grip)
                .ifPresent(at -> handles.add(new Handle(
                        name,
                        verb,
                        ScreenShape.of(role, leader, ScreenShape.disc(at, 5, isSet ? 1 : 0.15)),
                        grip,
                        start)));
    }

    /** A drag around an axis through the anchor. It counts on past a half turn. */
    private final class Turn implements HandleDrag {
        private final Vec3 normal;
        private final Vec3 zero;
        private final DoubleFunction<Step> result;
        private double degrees;

        Turn(Vec3 normal, Vec3 zero, double degrees, DoubleFunction<Step> result) {
            this.normal = normal;
            this.zero = zero;
            this.degrees = degrees;
            this.result = result;
        }

        @Override
        public Optional<Step> follow(PointerState pointer) {
            pointer.onPlane(anchor, normal)
                    .map(point -> point.minus(anchor))
                    .ifPresent(spoke -> degrees += Math.IEEEremainder(
                            Math.toDegrees(Math.atan2(zero.cross(spoke).dot(normal), zero.dot(spoke))) - degrees, 360));
            return Optional.of(result.apply(pointer.typed()
                    .along(0, degrees)
                    .orElse(Rounding.toStep(degrees, pointer.snapping().angleStep()))));
        }

        @Override
        public int numbers() {
            return 1;
        }
    }
}
