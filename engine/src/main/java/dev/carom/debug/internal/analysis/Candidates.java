package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.FrameBodyReader;
import dev.carom.debug.internal.tick.PhysicsQueries;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Entity;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Separation;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Explanation;
import dev.carom.physics.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Lists the broadphase's candidate pairs, with the physics' own verdict on each. */
public final class Candidates {
    private static final Set<Verdict> FILTERED = EnumSet.of(
            Verdict.DISABLED, Verdict.UNTESTED_SHAPES, Verdict.SAME_MAIN, Verdict.LAYER_MASK, Verdict.OUTSIDE_MAP);

    /** In metres. */
    private static final double NEAR = 0.25;

    private Candidates() {}

    /** Lists the pairs that the next pass will test. */
    public static RowPage<CandidateRow> list(TickView view, RowFilter filter) {
        PhysicsQueries physics = view.physics();
        // Only moving bodies search for partners, so a filter that names a static needs them all.
        boolean onlyChosen =
                !filter.involving().isEmpty() && filter.involving().stream().allMatch(physics::moves);
        Predicate<ColliderId> searches =
                id -> (!onlyChosen || filter.involving().contains(id)) && physics.moves(id);
        List<CandidateRow> rows = new ArrayList<>();
        int total = 0;
        for (int index = 0; index < view.entityCapacity(); index++) {
            ColliderId a = ColliderId.of(new Entity(index, view.versionAt(index)));
            for (ColliderId b :
                    view.versionAt(index) > 0 && searches.test(a) ? physics.candidates(a) : List.<ColliderId>of()) {
                boolean isListedByB = b.entity().index() < index && searches.test(b);
                if (!isListedByB && filter.accepts(a, b, physics::name) && total++ < filter.limit()) {
                    row(physics, a, b).ifPresent(rows::add);
                }
            }
        }
        return new RowPage<>(view.tick(), rows, total);
    }

    /** Lists the pairs of one collider. Only a dynamic body of Carom's engine has a broadphase's, so for any other the shapes are searched. */
    public static List<CandidateRow> near(TickView view, ColliderId id, int limit) {
        Optional<PosedCollider> own = view.collider(id);
        Optional<ExternalWhy> external = ExternalEngine.of(view).map(engine -> new ExternalWhy(view, engine));
        if (own.isEmpty() || (external.isEmpty() && own.get().type() == BodyType.DYNAMIC)) {
            return external.isPresent()
                    ? List.of()
                    : list(view, new RowFilter(Set.of(id), "", limit)).rows();
        }
        return FrameBodyReader.collidersIn(
                        view, own.get().shape().bounds(own.get().pose()).grown(NEAR))
                .filter(other -> !other.id().equals(id) && (own.get().moves() || other.moves()))
                .limit(limit)
                .flatMap(other ->
                        external
                                .map(why -> why.row(own.get(), other))
                                .or(() -> row(view.physics(), id, other.id()))
                                .stream())
                .toList();
    }

    /** Returns a pair's row, if both are there. */
    public static Optional<CandidateRow> row(PhysicsQueries physics, ColliderId a, ColliderId b) {
        return physics.collider(a)
                .flatMap(first -> physics.collider(b).map(second -> {
                    Explanation found = physics.explain(a, b);
                    Verdict verdict = found.verdict();
                    Separation gap = Geometry.separation(first.shape(), first.pose(), second.shape(), second.pose());
                    return new CandidateRow(
                            a,
                            b,
                            first.name(),
                            second.name(),
                            WhyAnalysis.codeOf(verdict, found),
                            FILTERED.contains(verdict),
                            gap.gap(),
                            gap.point());
                }));
    }
}
