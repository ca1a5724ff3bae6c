package dev.carom.views.internal.tabs.queries;

import dev.carom.debug.internal.tick.QuerySweep;
import dev.carom.geometry.Sphere;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.stream.internal.TickOutput.ReportedQuery;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A query of the tick in view.
 *
 * @param repeat how many before it have the same name, so that a row can be found again in the next tick
 */
record QueryRow(ReportedQuery query, int repeat) {
    static List<QueryRow> allOf(List<ReportedQuery> queries) {
        Map<String, Integer> counts = new HashMap<>();
        return queries.stream()
                .map(query -> new QueryRow(query, counts.merge(query.name(), 1, Integer::sum) - 1))
                .toList();
    }

    boolean isSameAs(QueryRow other) {
        return repeat == other.repeat && query.name().equals(other.query.name());
    }

    String kind() {
        boolean isPoint = query.shape() instanceof Sphere && query.radius() == 0;
        if (length() == 0) {
            return isPoint ? "Point" : "Overlap";
        }
        return isPoint ? "Ray" : "Sweep";
    }

    double length() {
        return query.from().distanceTo(query.to());
    }

    String hits() {
        return query.hits().isEmpty() ? "nothing" : String.join(", ", query.hits());
    }

    boolean mentions(String text) {
        return (query.name() + " " + hits())
                .toLowerCase(Locale.ROOT)
                .contains(text.strip().toLowerCase(Locale.ROOT));
    }

    Aabb bounds() {
        return query.shape()
                .bounds(new Pose(query.from(), query.rotation()))
                .union(query.shape().bounds(new Pose(query.to(), query.rotation())));
    }

    /** Returns its way, with its shape at both ends. */
    DebugDraw drawing() {
        if (!QuerySweep.isFinite(query)) {
            return DebugDraw.EMPTY;
        }
        DebugDraw.Builder builder = DebugDraw.builder()
                .role(ColorRole.SELECTION)
                .onTop(true)
                .width(2.5)
                .marker(query.from())
                .caption(query.from(), query.name());
        if (length() > 0) {
            builder.arrow(query.from(), query.to());
        }
        if (!(query.shape() instanceof Sphere) || query.radius() > 0) {
            Stream.of(query.from(), query.to())
                    .forEach(end -> builder.width(1.5).outline(query.shape(), new Pose(end, query.rotation())));
        }
        return builder.build();
    }
}
