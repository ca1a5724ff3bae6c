package dev.carom.views.internal.tabs.problems;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.scene.Leak;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.List;
import java.util.Optional;

/** Shows in the view where balls fell out, and where the chosen row is. */
final class ProblemMarkers {
    /** More captions and trails than this hide the level. The leaks after them get only a dot. */
    private static final int MAX_IN_FULL = 12;

    /** How far around a place the view looks, in metres. */
    private static final double SURROUNDINGS = 2;

    private static final double LEAK_SURROUNDINGS = 0.4;

    private ProblemMarkers() {}

    static DebugDraw of(List<Leak> leaks, Optional<ProblemRow> chosen) {
        DebugDraw.Builder debugDraw = DebugDraw.builder().onTop(true).role(ColorRole.ERROR);
        for (int rank = 0; rank < leaks.size(); rank++) {
            Leak leak = leaks.get(rank);
            debugDraw.opacity(1).width(1.5).marker(leak.where());
            if (rank < MAX_IN_FULL) {
                debugDraw.caption(leak.where(), Counts.text(leak.balls()) + " fell out");
                debugDraw.opacity(0.6).path(leak.trail());
            }
        }
        chosen.ifPresent(row -> row.problem().where().ifPresent(where -> {
            debugDraw.role(row.role()).opacity(1).width(2.5).marker(where);
            if (row.trail().isEmpty()) {
                debugDraw.caption(where, row.problem().code());
            } else {
                debugDraw.path(row.trail());
            }
        }));
        return debugDraw.build();
    }

    /** Returns what to frame for a row. A leak is a narrow gap between large colliders, so it is framed alone. */
    static Optional<Aabb> framing(ProblemRow row, Optional<Aabb> culprit) {
        Optional<Vec3> where = row.problem().where();
        return row.trail().isEmpty()
                ? nearby(where, culprit)
                : where.map(point -> Aabb.around(point, Vec3.all(LEAK_SURROUNDINGS)));
    }

    /** Returns what to frame: the place, with the culprit unless that is so large that the place would be lost. */
    static Optional<Aabb> nearby(Optional<Vec3> where, Optional<Aabb> culprit) {
        return where.map(point -> Aabb.around(point, Vec3.all(SURROUNDINGS)))
                .map(near -> culprit.filter(box -> box.halfExtents().length() < 4 * SURROUNDINGS && box.overlaps(near))
                        .map(near::union)
                        .orElse(near))
                .or(() -> culprit);
    }
}
