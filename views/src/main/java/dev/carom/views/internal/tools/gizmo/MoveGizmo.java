package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.SnappedMove;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.PrimitiveMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import org.fxyz3d.shapes.primitives.ConeMesh;

/** An arrow for each axis, a square for each plane, and a disc that carries things over the surfaces of the scene. */
public final class MoveGizmo {
    public static final String VERB = "Move";

    /** A plane seen flatter than this cosine gets no square. */
    private static final double EDGE_ON = 0.2;

    /** An arrowhead for an arrow of length 1. FXyz3D puts the tip at the origin, and the base toward +Y. */
    private static final PrimitiveMesh HEAD = PrimitiveMesh.of(new ConeMesh(10, 0.065, 0.2));

    private MoveGizmo() {}

    public static List<Handle> handles(GizmoTarget subject, Camera camera) {
        Optional<Point2D> middle = ScreenShape.pixelOf(camera, subject.pivot());
        if (middle.isEmpty()) {
            return List.of();
        }
        List<Handle> handles = new ArrayList<>();
        handles.add(new Handle(
                "carry",
                VERB,
                ScreenShape.of(ColorRole.TEXT, ScreenShape.disc(middle.get(), 6, 0.3)),
                subject.pivot(),
                (start, nearby) -> carry(subject, nearby)));
        for (int axis = 0; axis < 3; axis++) {
            arrow(subject, camera, axis).ifPresent(handles::add);
            square(subject, camera, axis).ifPresent(handles::add);
        }
        return handles;
    }

    /** Slides a subject that is held at a point: over the level, or up and across where the level is seen edge-on. */
    public static HandleDrag slide(GizmoTarget subject, Vec3 held, PointerState start, NearbyColliders nearby) {
        Vec3 view = subject.pose().rotation().inverse().rotate(start.camera().directionTo(held));
        int normal = Math.abs(view.y()) > EDGE_ON ? 1 : Axes.nearest(view);
        return new MoveDrag(subject, planeAxes(normal), held, start, nearby);
    }

    private static Optional<Handle> arrow(GizmoTarget subject, Camera camera, int axis) {
        Vec3 direction = subject.axis(axis);
        if (Handle.isEndOn(camera, subject.pivot(), direction)) {
            return Optional.empty();
        }
        return Optional.of(new Handle(
                "move " + Axes.name(axis),
                VERB,
                arrowFigure(camera, subject.pivot(), direction, ColorRole.ofAxis(axis)),
                subject.pivot().plus(direction.times(0.85 * size(camera, subject.pivot()))),
                (start, nearby) -> new MoveDrag(subject, List.of(axis), subject.pivot(), start, nearby)));
    }

    static ScreenShape arrowFigure(Camera camera, Vec3 pivot, Vec3 direction, ColorRole role) {
        double size = size(camera, pivot);
        Pose tip = new Pose(pivot.plus(direction.times(1.04 * size)), Quat.between(Vec3.Y, direction.negated()));
        List<Vec3> shaft = List.of(pivot.plus(direction.times(0.16 * size)), pivot.plus(direction.times(0.85 * size)));
        Stream<ScreenShape.Stroke> head = HEAD.triangles().stream()
                .map(face -> Stream.of(face.a(), face.b(), face.c())
                        .map(corner -> tip.toWorld(HEAD.points().get(corner).times(size)))
                        .toList())
                .map(corners -> ScreenShape.through(camera, corners, 1, 1));
        return new ScreenShape(
                role,
                Stream.concat(Stream.of(ScreenShape.through(camera, shaft, 2.5, 0)), head)
                        .toList());
    }

    private static Optional<Handle> square(GizmoTarget subject, Camera camera, int normal) {
        Vec3 pivot = subject.pivot();
        Vec3 view = camera.directionTo(pivot);
        if (Math.abs(view.dot(subject.axis(normal))) < EDGE_ON) {
            return Optional.empty();
        }
        List<Integer> axes = planeAxes(normal);
        Vec3 u = towardEye(subject.axis(axes.get(0)), view).times(size(camera, pivot));
        Vec3 v = towardEye(subject.axis(axes.get(1)), view).times(size(camera, pivot));
        Vec3 middle = pivot.plus(u.plus(v).times(0.42));
        List<Vec3> corners = Stream.of(u.plus(v), u.minus(v), u.plus(v).negated(), v.minus(u))
                .map(corner -> middle.plus(corner.times(0.11)))
                .toList();
        return Optional.of(new Handle(
                "move " + Axes.name(axes.get(0)) + Axes.name(axes.get(1)),
                VERB,
                ScreenShape.of(ColorRole.ofAxis(normal), ScreenShape.through(camera, corners, 1.2, 0.45)),
                middle,
                (start, nearby) -> new MoveDrag(subject, axes, pivot, start, nearby)));
    }

    /** The squares lie in the corner that faces the eye, where no arrow crosses them. */
    private static Vec3 towardEye(Vec3 direction, Vec3 view) {
        return direction.dot(view) > 1e-6 ? direction.negated() : direction;
    }

    private static HandleDrag carry(GizmoTarget subject, NearbyColliders nearby) {
        return pointer -> {
            SnappedMove shift = SnappedMove.onto(subject.room(), subject.pivot(), pointer, nearby);
            String readout = Rounding.text(subject.pivot().plus(shift.offset()), ", ") + " m";
            return Optional.of(
                    new HandleDrag.Step(subject.mover().apply(shift.offset()), readout, List.of(), shift.faceSnaps()));
        };
    }

    private static List<Integer> planeAxes(int normal) {
        return IntStream.range(0, 3).filter(axis -> axis != normal).boxed().toList();
    }

    private static double size(Camera camera, Vec3 pivot) {
        return Handle.PIXELS * camera.metresPerPixel(pivot);
    }
}
