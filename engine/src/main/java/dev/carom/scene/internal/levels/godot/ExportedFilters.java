package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.Export;
import dev.carom.scene.internal.levels.common.Filter;
import dev.carom.scene.internal.levels.common.FilterRule;
import dev.carom.scene.internal.levels.common.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds where Godot's filter rule would treat a scene's layers and masks otherwise than Carom's does. */
final class ExportedFilters {
    /** Pairs of different filters are compared, so their number is bounded. */
    private static final int MOST_FILTERS = 2000;

    private final FilterRule rule;
    private final List<Filter> filters;
    private final Map<Filter, Integer> masks = new HashMap<>();
    private final Map<Filter, Boolean> differing = new HashMap<>();

    ExportedFilters(List<Export> bodies, FilterRule rule) {
        this.rule = rule;
        filters = bodies.stream()
                .flatMap(Export::withParts)
                .map(Export::filter)
                .distinct()
                .limit(MOST_FILTERS)
                .toList();
    }

    /** Returns the mask to write, and reports a collider that will not meet just what it meets here. */
    int mask(Export export, Report report) {
        Filter filter = export.filter();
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
                            + " needs only one mask of a pair to match, so there it meets some colliders that it passes through here.");
        }
        return mask;
    }

    /** In Godot 3 a passive collider with mask 0 leaves the choice to the body, which is closer to Carom's rule. */
    private int mask(Filter filter) {
        return masks.computeIfAbsent(filter, _filter -> {
            boolean stopsTooMuch = rule == FilterRule.GODOT_3
                    && (filter.kind() == BodyKind.WORLD || filter.kind() == BodyKind.STATIC)
                    && filters.stream()
                            .anyMatch(body -> body.kind().moves() && filter.sees(body) && !body.sees(filter));
            return stopsTooMuch ? 0 : filter.mask();
        });
    }

    private boolean differs(Filter body) {
        return filters.stream()
                .anyMatch(other -> body.movesAgainst(other)
                        && FilterRule.CAROM.meet(body, other)
                                != rule.meet(body, new Filter(other.kind(), other.layer(), mask(other))));
    }
}
