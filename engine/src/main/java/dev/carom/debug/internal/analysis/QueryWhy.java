package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.FrameBodyReader;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.QuerySweep;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.geometry.Hit;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.physics.ColliderId;
import dev.carom.stream.internal.TickOutput.ReportedQuery;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says why a game's ray, sweep or overlap test did or did not hit something, from the shapes at the end of its tick. */
public final class QueryWhy {
    private static final int MAX_NEARBY = 50;
    /** A collider that comes this near to a query, in metres, is listed beside it. */
    private static final double NEAR = 0.5;

    private final TickView view;
    private final NameTable names;
    private final ReportedQuery query;
    private final String name;

    /** A collider near a query, with the verdict on it. */
    public record QueryTarget(ColliderId id, String name, PairExplanation why) {}

    public QueryWhy(TickView view, ReportedQuery query) {
        this.view = view;
        this.query = query;
        names = new NameCache().names(view);
        name = query.name().isEmpty() ? "the query" : query.name();
    }

    /** Explains some colliders, and then what lies on or near the query's way, in the order in which it comes to them. */
    public List<QueryTarget> nearbyAnd(List<ColliderId> others) {
        List<QueryTarget> near = nearby();
        return Stream.concat(
                        others.stream()
                                .filter(id -> near.stream().noneMatch(target -> target.id.equals(id)))
                                .map(id -> new QueryTarget(id, names.of(id), explain(id))),
                        near.stream())
                .toList();
    }

    private List<QueryTarget> nearby() {
        if (!QuerySweep.isFinite(query)) {
            return List.of();
        }
        Aabb way = query.shape()
                .bounds(new Pose(query.from(), query.rotation()))
                .union(query.shape().bounds(new Pose(query.to(), query.rotation())))
                .grown(NEAR);
        double length = query.from().distanceTo(query.to());
        return FrameBodyReader.collidersIn(view, way)
                .filter(collider -> QuerySweep.gap(query, collider) <= NEAR)
                .map(collider -> Map.entry(
                        collider,
                        QuerySweep.firstHit(query, collider)
                                .map(Hit::distance)
                                .orElseGet(() -> length + QuerySweep.gap(query, collider))))
                .sorted(Map.Entry.comparingByValue())
                .limit(MAX_NEARBY)
                .map(Map.Entry::getKey)
                .map(collider -> new QueryTarget(collider.id(), names.of(collider.id()), explain(collider)))
                .toList();
    }

    public PairExplanation explain(ColliderId id) {
        return view.collider(id).map(this::explain).orElseGet(() -> ExternalWhy.missing(view, names, id));
    }

    private PairExplanation explain(PosedCollider target) {
        if (!QuerySweep.isFinite(query)) {
            return ExternalWhy.answer(
                    "disabled", name + " has a number that is not finite or far too large.", Double.NaN);
        }
        String other = names.of(target.id());
        double gap = QuerySweep.gap(query, target);
        if (query.hits().contains(other)) {
            return ExternalWhy.answer("touching", name + " hit " + other + ".", gap);
        }
        if ((query.mask() & target.layer()) == 0) {
            return ExternalWhy.answer("layer-mask", WhyAnalysis.lack(view, name, other, target.layer()) + ".", gap);
        }
        Optional<Hit> reach = QuerySweep.firstHit(query, target);
        if (reach.isEmpty() && !(gap <= 0)) {
            return ExternalWhy.answer("apart", name + " misses " + other + " by " + WhyAnalysis.metres(gap) + ".", gap);
        }
        double distance = reach.map(Hit::distance).orElse(0.0);
        return blocker(distance)
                .map(text -> ExternalWhy.answer(
                        "blocked",
                        text + ", before it could reach " + other + " after " + WhyAnalysis.metres(distance) + ".",
                        gap))
                .orElseGet(() -> unreported(target, other, distance, gap));
    }

    /** Names the last thing that it hit, if that is nearer than a distance. An overlap test has no order. */
    private Optional<String> blocker(double distance) {
        if (query.hits().isEmpty() || query.from().equals(query.to())) {
            return Optional.empty();
        }
        String last = query.hits().get(query.hits().size() - 1);
        return names.find(last)
                .flatMap(view::collider)
                .flatMap(collider -> QuerySweep.firstHit(query, collider))
                .filter(hit -> hit.distance() <= distance)
                .map(hit -> name + " hit " + last + " after " + WhyAnalysis.metres(hit.distance()));
    }

    private PairExplanation unreported(PosedCollider target, String other, double distance, double gap) {
        String meeting = name
                + (query.from().equals(query.to())
                        ? " overlaps " + other
                        : distance == 0
                                ? " starts inside " + other
                                : " meets " + other + " after " + WhyAnalysis.metres(distance));
        return target.trigger()
                ? ExternalWhy.answer(
                        "trigger",
                        meeting + ", but that is a trigger, which a query skips unless it asks for triggers.",
                        gap)
                : ExternalWhy.answer(
                        "unreported",
                        meeting
                                + " and its mask has that layer, yet the engine did not report the hit. The query may exclude it, or it moved later in the tick.",
                        gap);
    }
}
