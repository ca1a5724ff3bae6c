package dev.carom.views.internal.tabs.stages;

import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.CharacterReport;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterSweep;
import dev.carom.physics.JointState;
import dev.carom.views.internal.tabs.parts.Verdicts;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.Locale;
import java.util.Optional;

/** Draws one stage of a tick, through whatever would hide it. */
final class StageDrawing {
    /** More captions than this would cover each other. */
    private static final int MAX_CAPTIONS = 8;

    private final TickStages tick;
    private final Frame frame;
    private final DebugDraw.Builder debugDraw = DebugDraw.builder().onTop(true);

    /** The length of the longest arrow, in metres. */
    private final double arrow;

    private StageDrawing(TickStages tick, Frame frame) {
        this.tick = tick;
        this.frame = frame;
        arrow = Math.min(5, 1.5 * tick.reach().halfExtents().length());
    }

    static DebugDraw of(TickStage stage, TickStages tick, Frame frame) {
        StageDrawing painter = new StageDrawing(tick, frame);
        switch (stage) {
            case SWEEPS -> painter.sweeps();
            case JOINTS -> painter.joints();
            case CELLS -> painter.cells();
            case CANDIDATES -> painter.pairs(false);
            case FILTER -> painter.pairs(true);
            case CONTACTS -> painter.contacts();
            case IMPULSES -> painter.impulses();
            case RESULT -> painter.result();
        }
        return painter.debugDraw.build();
    }

    /** Draws the capsule where each sweep left it, and the normal of what the sweep hit. */
    private void sweeps() {
        for (CharacterReport.SweepRow row : TickStage.sweeps(tick)) {
            CharacterSweep sweep = row.sweep();
            debugDraw.role(StageTables.roleOf(sweep)).opacity(0.5).width(1);
            frame.solid(tick.body())
                    .ifPresent(body -> debugDraw.outline(
                            body.shape(), new Pose(sweep.to(), body.pose().rotation())));
            debugDraw.opacity(1).width(2.5).arrow(sweep.from(), sweep.to());
            if (sweep.hasHit()) {
                Vec3 tip = sweep.point().plus(sweep.normal().times(arrow / 4));
                debugDraw
                        .marker(sweep.point())
                        .arrow(sweep.point(), tip)
                        .caption(tip, row.number() + ": " + row.hitName());
            }
        }
    }

    private void joints() {
        for (JointRow row : tick.joints()) {
            JointState state = row.state();
            debugDraw
                    .role(state.isBroken() ? ColorRole.ERROR : ColorRole.SELECTION)
                    .width(2.5)
                    .marker(state.anchorA())
                    .marker(state.anchorB())
                    .line(state.anchorA(), state.anchorB())
                    .caption(
                            state.anchorA(),
                            row.name()
                                    + (Double.isNaN(state.force())
                                            ? ""
                                            : ": " + Verdicts.amount(state.force()) + " N"));
        }
    }

    private void cells() {
        tick.cells().forEach(debugDraw.role(ColorRole.CELL).opacity(0.45).width(1)::box);
        debugDraw.role(ColorRole.SELECTION).opacity(1).width(1.5).box(tick.reach());
    }

    private void pairs(boolean showsFilter) {
        for (CandidateRow pair : tick.candidates()) {
            boolean isRemoved = showsFilter && pair.filtered();
            debugDraw
                    .role(isRemoved ? ColorRole.ERROR : showsFilter ? ColorRole.GOOD : ColorRole.CELL)
                    .width(1.5);
            frame.solid(pair.b()).ifPresent(collider -> debugDraw.outline(collider.shape(), collider.pose()));
            if (pair.point().isFinite()) {
                debugDraw.width(2).line(tick.after().position(), pair.point()).marker(pair.point());
                if (isRemoved || tick.candidates().size() <= MAX_CAPTIONS) {
                    debugDraw.caption(
                            pair.point(),
                            pair.nameB()
                                    + (isRemoved
                                            ? ": "
                                                    + Verdicts.title(pair.verdict())
                                                            .toLowerCase(Locale.ROOT)
                                            : ""));
                }
            }
        }
    }

    private void contacts() {
        for (ContactRow row : tick.contacts()) {
            debugDraw
                    .role(row.trigger() ? ColorRole.TRIGGER : ColorRole.CONTACT)
                    .width(2.5);
            row.points()
                    .forEach(point -> debugDraw
                            .marker(point)
                            .arrow(point, point.plus(row.normal().times(arrow / 2))));
            caption(row.point(), row.nameB() + (Double.isNaN(row.depth()) ? "" : ": " + Verdicts.gap(-row.depth())));
        }
    }

    /** The arrows share one scale. */
    private void impulses() {
        double largest = tick.contacts().stream()
                .mapToDouble(row -> TickStage.impulseOnA(row).length())
                .max()
                .orElse(0);
        for (ContactRow row : tick.contacts()) {
            debugDraw.role(ColorRole.CONTACT).width(2.5).marker(row.point());
            caption(row.point(), Verdicts.impulse(row.normalImpulse()));
            scaled(row.point(), row.normal().times(row.normalImpulse()), largest);
            debugDraw.role(ColorRole.NAVIGATION);
            scaled(row.point(), row.frictionImpulse(), largest);
        }
    }

    private void result() {
        TickStages.Motion before = tick.before();
        TickStages.Motion after = tick.after();
        double fastest = Math.max(before.velocity().length(), after.velocity().length());
        debugDraw.role(ColorRole.BOUNDS).width(1.5);
        frame.solid(tick.body())
                .ifPresent(body -> debugDraw.outline(
                        body.shape(),
                        before.pose().times(after.pose().inverse()).times(body.pose())));
        // Two arrows that nearly coincide would have their captions on top of each other.
        if (before.velocity().distanceTo(after.velocity()) > fastest / 4) {
            velocity("before", before, fastest);
        }
        debugDraw.role(ColorRole.SELECTION).width(2.5);
        velocity("after", after, fastest);
    }

    private void velocity(String when, TickStages.Motion motion, double fastest) {
        scaled(motion.position(), motion.velocity(), fastest)
                .ifPresent(tip -> debugDraw.caption(
                        tip, when + ": " + Verdicts.amount(motion.velocity().length()) + " m/s"));
    }

    /** Draws a vector that is long enough to be seen, and returns its tip. */
    private Optional<Vec3> scaled(Vec3 from, Vec3 vector, double largest) {
        if (!(vector.length() > Math.max(1e-6, largest / 100))) {
            return Optional.empty();
        }
        Vec3 tip = from.plus(vector.times(arrow / largest));
        debugDraw.arrow(from, tip);
        return Optional.of(tip);
    }

    private void caption(Vec3 point, String text) {
        if (tick.contacts().size() <= MAX_CAPTIONS) {
            debugDraw.caption(point, text);
        }
    }
}
