package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Axes;
import dev.carom.views.internal.tools.space.Shift;
import dev.carom.views.internal.tools.space.Surroundings;
import dev.carom.views.internal.tools.space.Tidy;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A move along one of a subject's axes, or in the plane of two.
 *
 * @param held the point whose line or plane the pointer is followed on
 */
record Slide(Subject subject, List<Integer> axes, Vec3 held, Aim start, Surroundings surroundings) implements Drag {
    @Override
    public Optional<Step> follow(Aim aim) {
        return pointAt(start).flatMap(from -> pointAt(aim).map(to -> step(to.minus(from), aim)));
    }

    @Override
    public int numbers() {
        return axes.size();
    }

    private Optional<Vec3> pointAt(Aim aim) {
        Vec3 first = subject.axis(axes.get(0));
        return axes.size() == 1
                ? aim.onLine(held, first).map(first::times)
                : aim.onPlane(held, first.cross(subject.axis(axes.get(1))));
    }

    private Step step(Vec3 free, Aim aim) {
        Shift shift = Shift.by(free);
        for (int axis : axes) {
            Vec3 along = subject.axis(axis);
            Optional<Double> typed = aim.typed().along(axes.indexOf(axis), free.dot(along));
            shift = typed.isPresent()
                    ? shift.exactly(along, typed.get())
                    : shift.snapped(
                            subject.room(), subject.pivot(), along, aim, aim.step(subject.pivot()), surroundings);
        }
        Vec3 offset = shift.offset();
        Vec3 pivot = subject.pivot().plus(offset);
        List<Figure> figures = new ArrayList<>();
        figures.add(Figure.of(Tone.GHOST, Figure.through(aim.camera(), List.of(subject.pivot(), pivot), 1, 0)));
        axes.forEach(
                axis -> figures.add(MoveGizmo.arrowFigure(aim.camera(), pivot, subject.axis(axis), Axes.tone(axis))));
        String readout = axes.stream().map(axis -> readout(axis, offset)).collect(Collectors.joining("   "));
        return new Step(subject.mover().apply(offset), readout, figures, shift.flushes());
    }

    private String readout(int axis, Vec3 offset) {
        String change = Tidy.signed(offset.dot(subject.axis(axis)));
        return subject.pose().rotation().equals(Quat.IDENTITY)
                ? Axes.name(axis) + " "
                        + Tidy.metres(subject.pivot().plus(offset).get(axis)) + " (" + change + ")"
                : "Local " + Axes.name(axis) + " " + change + " m";
    }
}
