package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Flush;
import dev.carom.views.internal.tools.space.Placed;
import dev.carom.views.internal.tools.space.Surroundings;
import dev.carom.views.internal.tools.space.Tidy;
import java.util.List;
import java.util.Optional;

/** The drag of one side of an entry. The opposite side stays, except for a radius or with Shift, when the middle does. */
record Stretch(Side side, Aim start, Surroundings surroundings) implements Drag {
    /**
     * One end of a dimension.
     *
     * @param sign 1 for its high end and -1 for its low one
     * @param face flat, or a point on something round
     */
    record Side(SceneEntry entry, Dimension dimension, int sign, Vec3 outward, Placed face) {
        Vec3 tip() {
            return face.pose().position();
        }
    }

    @Override
    public Optional<Step> follow(Aim aim) {
        return start.onLine(side.tip(), side.outward())
                .flatMap(from -> aim.onLine(side.tip(), side.outward()).map(to -> step(to - from, aim)));
    }

    @Override
    public int numbers() {
        return 1;
    }

    private Step step(double free, Aim aim) {
        Dimension dimension = side.dimension();
        int ends = dimension.isRadius() || aim.shift() ? 2 : 1;
        double step = aim.step(side.tip());
        Optional<Double> typed = aim.typed()
                .number(0)
                .map(size -> Math.max(dimension.least(), dimension.isRadius() ? 2 * size : size))
                .map(length -> (length - dimension.length()) / ends);
        Optional<Flush> flush = aim.snapping().toFaces() && typed.isEmpty()
                ? Flush.find(
                        List.of(side.face().movedBy(side.outward().times(free))),
                        side.outward(),
                        aim.reach(side.tip()),
                        surroundings)
                : Optional.empty();
        double wanted = flush.map(found -> free + found.distance()).orElseGet(() -> onGrid(free, ends, step));
        double shortest =
                Math.max(dimension.least(), dimension.least() == 0 ? 0 : Math.min(dimension.length(), ends * step));
        double travel = typed.orElse(Math.max(wanted, (shortest - dimension.length()) / ends));
        double low = dimension.low() - (ends == 2 || side.sign() < 0 ? travel : 0);
        double high = dimension.high() + (ends == 2 || side.sign() > 0 ? travel : 0);
        SceneEntry resized =
                Decimals.tidy(travel) == 0 ? side.entry() : dimension.resizer().to(low, high);
        Vec3 tip = side.tip().plus(side.outward().times(travel));
        double shown = dimension.isRadius() ? high : high - low;
        return new Step(
                List.of(resized),
                dimension.label() + " " + Tidy.metres(shown),
                List.of(ResizeGizmo.figure(
                        aim.camera(), side, tip.minus(side.outward().times(shown)), tip)),
                flush.filter(found -> travel == wanted).stream().toList());
    }

    /** The size becomes a whole number of steps, unless the size that it had is nearer. */
    private double onGrid(double free, int ends, double step) {
        double reach = side.dimension().length() / ends;
        double travel = Tidy.toStep(reach + free, step) - reach;
        return Math.abs(free) < Math.abs(travel - free) ? 0 : travel;
    }
}
