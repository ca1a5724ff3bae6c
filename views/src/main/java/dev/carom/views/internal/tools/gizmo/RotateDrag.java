package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.EntryTransforms;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A turn about one of a target's axes. The pointer circles the ring, or pulls along it where it is seen edge-on. */
final class RotateDrag implements HandleDrag {
    /** Below this cosine a ring is too flat on screen to be circled. */
    private static final double EDGE_ON = 0.3;

    private final GizmoTarget subject;
    private final int axis;
    private final Vec3 normal;
    private final PointerState start;
    private final boolean isCircled;

    /** The direction from the pivot to where the ring was taken. */
    private final Vec3 zero;

    /** In radians. It counts on past a half turn. */
    private double angle;

    RotateDrag(GizmoTarget subject, int axis, PointerState start) {
        this.subject = subject;
        this.axis = axis;
        this.start = start;
        normal = subject.axis(axis);
        Optional<Vec3> taken = spokeAt(start)
                .filter(spoke ->
                        Math.abs(start.camera().directionTo(subject.pivot()).dot(normal)) > EDGE_ON);
        isCircled = taken.isPresent();
        zero = taken.orElseGet(() -> RotateGizmo.nearSide(start.camera(), subject.pivot(), normal));
    }

    @Override
    public Optional<Step> follow(PointerState pointer) {
        return (isCircled ? circled(pointer) : Optional.of(pulled(pointer))).map(radians -> {
            angle = radians;
            double snapped =
                    Rounding.toStep(Math.toDegrees(radians), pointer.snapping().angleStep());
            return step(pointer.typed().along(0, radians).orElse(snapped), pointer.camera());
        });
    }

    @Override
    public int numbers() {
        return 1;
    }

    private Optional<Vec3> spokeAt(PointerState pointer) {
        return pointer.onPlane(subject.pivot(), normal)
                .map(point -> point.minus(subject.pivot()).normalized());
    }

    private Optional<Double> circled(PointerState pointer) {
        return spokeAt(pointer)
                .map(spoke -> Math.atan2(zero.cross(spoke).dot(normal), zero.dot(spoke)))
                .map(within -> angle + Math.IEEEremainder(within - angle, 2 * Math.PI));
    }

    private double pulled(PointerState pointer) {
        Camera camera = start.camera();
        Vec3 pull =
                camera.right().times(pointer.x() - start.x()).plus(camera.up().times(start.y() - pointer.y()));
        return pull.dot(normal.cross(zero)) / Handle.PIXELS;
    }

    private Step step(double degrees, Camera camera) {
        Vec3 pivot = subject.pivot();
        double radians = Math.toRadians(degrees);
        Quat turn = Quat.about(normal, radians);
        boolean isGroup = subject.entries().size() > 1;
        // Alone, an entry turns about its own pivot, wherever a run may have carried it.
        Vec3 centre = isGroup ? pivot : GizmoTarget.of(subject.entries(), false).pivot();
        List<SceneEntry> turned = subject.entries().stream()
                .map(entry -> EntryTransforms.turned(entry, centre, turn, isGroup))
                .toList();
        List<Vec3> sector = new ArrayList<>(RotateGizmo.arc(camera, pivot, normal, zero, 0, radians % (2 * Math.PI)));
        sector.add(pivot);
        ScreenShape figure = ScreenShape.of(
                ColorRole.ofAxis(axis),
                ScreenShape.through(camera, sector, 1, 0.3),
                ScreenShape.through(camera, RotateGizmo.arc(camera, pivot, normal, zero, 0, 2 * Math.PI), 2.5, 0));
        return new Step(turned, Axes.name(axis) + " " + Rounding.signed(degrees) + "°", List.of(figure), List.of());
    }
}
