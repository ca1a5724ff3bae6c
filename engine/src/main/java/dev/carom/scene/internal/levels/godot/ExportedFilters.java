package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.BodyFilter;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.ExportedBody;
import dev.carom.scene.internal.levels.common.FilterRule;
import dev.carom.scene.internal.levels.common.LevelReport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the pairs that Godot's filter rule treats differently from Carom's. */
final class ExportedFilters {
    /** Pairs of different filters are compared, so their number is bounded. */
    private static final int MAX_FILTERS = 2000;

    private final FilterRule rule;
    private final List<BodyFilter> filters;
    private final Map<BodyFilter, Integer> masks = new HashMap<>();
    private final Map<BodyFilter, Boolean> differing = new HashMap<>();

    ExportedFilters(List<ExportedBody> bodies, FilterRule rule) {
        this.rule = rule;
        filters = bodies.stream()
                .flatMap(ExportedBody::withParts)
                .map(ExportedBody::filter)
                .distinct()
                .limit(MAX_FILTERS)
                .toList();
    }

    /** Returns the mask to write, and reports a collider that will not meet just what it meets here. */
    int mask(ExportedBody export, LevelReport report) {
        BodyFilter filter = export.filter();
        int mask = mask(filter);
        if (mask != filter.mask()) {
            report.approximated(
                    export.name(),
                    "Its mask is exported as 0: in Godot 3 it would stop bodies that pass through it here.");
        }
        if (differing.computeIfAbsent(filter, this::differs)) {
            report.approximated(
                    export.name(),
                    rule.title()
                            + " needs only one mask of a pair to match, so there it hits some colliders that it passes through here.");
        }
        return mask;
    }

    /** In Godot 3 a passive collider with mask 0 leaves the choice to the body, which is closer to Carom's rule. */
    private int mask(BodyFilter filter) {
        return masks.computeIfAbsent(filter, _filter -> {
            boolean stopsTooMuch = rule == FilterRule.GODOT_3
                    && (filter.kind() == BodyKind.WORLD || filter.kind() == BodyKind.STATIC)
                    && filters.stream()
                            .anyMatch(body -> body.kind().moves() && filter.accepts(body) && !body.accepts(filter));
            return stopsTooMuch ? 0 : filter.mask();
        });
    }

    private boolean differs(BodyFilter body) {
        return filters.stream()
                .anyMatch(other -> body.movesAgainst(other)
                        && FilterRule.CAROM.meet(body, other)
                                != rule.meet(body, new BodyFilter(other.kind(), other.layer(), mask(other))));
    }
}
