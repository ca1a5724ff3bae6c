package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.SnappedMove;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A move along one of a target's axes, or in the plane of two.
 *
 * @param held the point whose line or plane the pointer is followed on
 */
record MoveDrag(GizmoTarget subject, List<Integer> axes, Vec3 held, PointerState start, NearbyColliders nearby)
        implements HandleDrag {
    @Override
    public Optional<Step> follow(PointerState pointer) {
        return pointAt(start).flatMap(from -> pointAt(pointer).map(to -> step(to.minus(from), pointer)));
    }

    @Override
    public int numbers() {
        return axes.size();
    }

    private Optional<Vec3> pointAt(PointerState pointer) {
        Vec3 first = subject.axis(axes.get(0));
        return axes.size() == 1
                ? pointer.onLine(held, first).map(first::times)
                : pointer.onPlane(held, first.cross(subject.axis(axes.get(1))));
    }

    private Step step(Vec3 free, PointerState pointer) {
        SnappedMove shift = SnappedMove.by(free);
        for (int axis : axes) {
            Vec3 along = subject.axis(axis);
            Optional<Double> typed = pointer.typed().along(axes.indexOf(axis), free.dot(along));
            shift = typed.isPresent()
                    ? shift.exactly(along, typed.get())
                    : shift.snapped(
                            subject.room(), subject.pivot(), along, pointer, pointer.step(subject.pivot()), nearby);
        }
        Vec3 offset = shift.offset();
        Vec3 pivot = subject.pivot().plus(offset);
        List<ScreenShape> figures = new ArrayList<>();
        figures.add(ScreenShape.of(
                ColorRole.GHOST, ScreenShape.through(pointer.camera(), List.of(subject.pivot(), pivot), 1, 0)));
        axes.forEach(axis -> figures.add(
                MoveGizmo.arrowFigure(pointer.camera(), pivot, subject.axis(axis), ColorRole.ofAxis(axis))));
        String readout = axes.stream().map(axis -> readout(axis, offset)).collect(Collectors.joining("   "));
        return new Step(subject.mover().apply(offset), readout, figures, shift.faceSnaps());
    }

    private String readout(int axis, Vec3 offset) {
        String change = Rounding.signed(offset.dot(subject.axis(axis)));
        return subject.pose().rotation().equals(Quat.IDENTITY)
                ? Axes.name(axis) + " "
                        + Rounding.metres(subject.pivot().plus(offset).get(axis)) + " (" + change + ")"
                : "Local " + Axes.name(axis) + " " + change + " m";
    }
}
