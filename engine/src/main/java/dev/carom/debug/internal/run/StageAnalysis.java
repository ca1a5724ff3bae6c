package dev.carom.debug.internal.run;

import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.Candidates;
import dev.carom.debug.internal.analysis.CharacterReport;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.ContactRows;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.PhysicsQueries;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Entity;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Takes one body's tick apart. It visits the tick before, for the state from which the broadphase started. */
final class StageAnalysis {
    private StageAnalysis() {}

    /** A body at the start of a tick, and what the broadphase finds for it if the source has one. */
    private record Start(TickStages.Motion motion, List<Aabb> cells, List<ColliderId> partners) {
        static Start of(TickView view, ColliderId body) {
            TickStages.Motion motion = TickStages.Motion.of(view, body);
            return ExternalEngine.of(view).isPresent()
                    ? new Start(motion, List.of(), List.of())
                    : new Start(
                            motion,
                            view.physics().searchedCells(body),
                            view.physics().candidates(body));
        }
    }

    static TickStages of(Timeline timeline, TimelineScanner scanner, ColliderId body) {
        if (body.isRegistryStatic() || !timeline.view().isAlive(body)) {
            throw new IllegalArgumentException("Choose a body that is alive in tick " + timeline.tick());
        }
        long tick = timeline.tick();
        Start start = tick == timeline.first()
                ? Start.of(timeline.view(), body)
                : scanner.excursion(timeline, () -> {
                    timeline.goTo(tick - 1);
                    if (!timeline.view().isAlive(body)) {
                        timeline.goTo(tick);
                    }
                    return Start.of(timeline.view(), body);
                });
        TickView view = timeline.view();
        NameTable names = new NameCache().names(view);
        List<ContactRow> contacts = new ContactRows(view)
                .list(new RowFilter(Set.of(body), "", Analyses.MAX_FINDINGS)).rows().stream()
                        .map(row -> row.a().equals(body) ? row : row.reversed())
                        .toList();
        boolean hasBroadphase = ExternalEngine.of(view).isEmpty();
        TickStages.Motion after = TickStages.Motion.of(view, body);
        return new TickStages(
                tick,
                body,
                names.of(body),
                start.motion,
                reach(view, body, start.motion, after),
                hasBroadphase,
                start.cells,
                hasBroadphase ? candidates(view, body, start, contacts) : List.of(),
                contacts,
                joints(view, view.owner(body).entity(), names),
                CharacterReport.of(view, body, names),
                after);
    }

    /** An edit or a later pass of the tick may have brought a partner that the first pass's broadphase did not find. */
    private static List<CandidateRow> candidates(
            TickView view, ColliderId body, Start start, List<ContactRow> contacts) {
        PhysicsQueries physics = view.physics();
        return Stream.concat(start.partners.stream(), contacts.stream().map(ContactRow::b))
                .distinct()
                .limit(Analyses.MAX_FINDINGS)
                .flatMap(partner -> Candidates.row(physics, body, partner).stream())
                .toList();
    }

    private static List<JointRow> joints(TickView view, Entity body, NameTable names) {
        return JointRow.allIn(view, names).stream()
                .filter(row -> row.joint().a().equals(body) || row.joint().b().equals(body))
                .filter(row -> !row.state().isBroken() || row.state().brokenAt() == view.tick())
                .toList();
    }

    private static Aabb reach(TickView view, ColliderId body, TickStages.Motion before, TickStages.Motion after) {
        Pose back = before.pose().times(after.pose().inverse());
        return view.collider(body)
                .map(now -> now.shape().bounds(now.pose()).union(now.shape().bounds(back.times(now.pose()))))
                .orElse(Aabb.around(after.position(), Vec3.ZERO));
    }
}
