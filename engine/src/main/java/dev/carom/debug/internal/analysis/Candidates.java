package dev.carom.debug.internal.analysis;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Separation;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Physics;
import dev.carom.physics.Verdict;
import dev.carom.physics.internal.Probe;
import dev.carom.simulation.Simulation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Lists the pairs that the grid offers, with the physics' own verdict on each. */
public final class Candidates {
    private static final Set<Verdict> FILTERED = EnumSet.of(
            Verdict.DISABLED, Verdict.UNTESTED_SHAPES, Verdict.SAME_MAIN, Verdict.LAYER_MASK, Verdict.OUTSIDE_MAP);

    private Candidates() {}

    /** Lists the pairs as things stand, which are those that the next pass will be offered. */
    public static RowPage<CandidateRow> list(Simulation simulation, RowFilter filter) {
        Physics physics = simulation.physics();
        Probe probe = Probe.of(simulation.world());
        List<CandidateRow> rows = new ArrayList<>();
        int total = 0;
        for (int entity : seekers(probe, filter)) {
            ColliderId a = ColliderId.of(new Entity(entity, probe.version(entity)));
            for (ColliderId b : probe.candidates(entity)) {
                if (!isListedByOther(probe, filter, entity, b)
                        && filter.accepts(a, b, physics::name)
                        && total++ < filter.limit()) {
                    row(physics, a, b).ifPresent(rows::add);
                }
            }
        }
        return new RowPage<>(simulation.tick(), rows, total);
    }

    /** Only what moves looks for partners, so a static that is asked about needs them all. */
    private static int[] seekers(Probe probe, RowFilter filter) {
        return asksMoversOnly(probe, filter)
                ? filter.involving().stream()
                        .mapToInt(id -> id.entity().index())
                        .sorted()
                        .toArray()
                : IntStream.range(0, probe.entityCapacity())
                        .filter(entity -> probe.isDynamic(entity) || probe.isKinematic(entity))
                        .toArray();
    }

    private static boolean asksMoversOnly(Probe probe, RowFilter filter) {
        return !filter.involving().isEmpty() && filter.involving().stream().allMatch(id -> moves(probe, id));
    }

    private static boolean moves(Probe probe, ColliderId id) {
        int entity = id.entity().index();
        return !id.isRegistryStatic()
                && entity < probe.entityCapacity()
                && probe.version(entity) == id.entity().version()
                && (probe.isDynamic(entity) || probe.isKinematic(entity));
    }

    private static boolean isListedByOther(Probe probe, RowFilter filter, int entity, ColliderId other) {
        return other.entity().index() < entity
                && moves(probe, other)
                && (filter.involving().contains(other) || !asksMoversOnly(probe, filter));
    }

    /** Returns a pair's row, if both are there. */
    public static Optional<CandidateRow> row(Physics physics, ColliderId a, ColliderId b) {
        return physics.collider(a)
                .flatMap(first -> physics.collider(b).map(second -> {
                    Verdict verdict = physics.explain(a, b).verdict();
                    Separation gap = Geometry.separation(first.shape(), first.pose(), second.shape(), second.pose());
                    return new CandidateRow(
                            a,
                            b,
                            first.name(),
                            second.name(),
                            verdict.code(),
                            FILTERED.contains(verdict),
                            gap.gap(),
                            gap.point());
                }));
    }
}
