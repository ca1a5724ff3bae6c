package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.snap.FaceSnap;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.List;
import java.util.Optional;

/** The drag of one side of an entry. The opposite side stays, except for a radius or with Shift, when the middle does. */
record ResizeDrag(Side side, PointerState start, NearbyColliders nearby) implements HandleDrag {
    /**
     * One end of a dimension.
     *
     * @param sign 1 for its high end and -1 for its low one
     * @param face flat, or a point on something round
     */
    record Side(SceneEntry entry, ResizeAxis dimension, int sign, Vec3 outward, WorldShape face) {
        Vec3 tip() {
            return face.pose().position();
        }
    }

    @Override
    public Optional<Step> follow(PointerState pointer) {
        return start.onLine(side.tip(), side.outward())
                .flatMap(from -> pointer.onLine(side.tip(), side.outward()).map(to -> step(to - from, pointer)));
    }

    @Override
    public int numbers() {
        return 1;
    }

    private Step step(double free, PointerState pointer) {
        ResizeAxis dimension = side.dimension();
        int ends = dimension.isRadius() || pointer.shift() ? 2 : 1;
        double step = pointer.step(side.tip());
        Optional<Double> typed = pointer.typed()
                .number(0)
                .map(size -> Math.max(dimension.least(), dimension.isRadius() ? 2 * size : size))
                .map(length -> (length - dimension.length()) / ends);
        Optional<FaceSnap> flush = pointer.snapping().toFaces() && typed.isEmpty()
                ? FaceSnap.find(
                        List.of(side.face().movedBy(side.outward().times(free))),
                        side.outward(),
                        pointer.reach(side.tip()),
                        nearby)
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
                dimension.label() + " " + Rounding.metres(shown),
                List.of(ResizeGizmo.figure(
                        pointer.camera(), side, tip.minus(side.outward().times(shown)), tip)),
                flush.filter(found -> travel == wanted).stream().toList());
    }

    /** The size becomes a whole number of steps, unless the size that it had is nearer. */
    private double onGrid(double free, int ends, double step) {
        double reach = side.dimension().length() / ends;
        double travel = Rounding.toStep(reach + free, step) - reach;
        return Math.abs(free) < Math.abs(travel - free) ? 0 : travel;
    }
}
