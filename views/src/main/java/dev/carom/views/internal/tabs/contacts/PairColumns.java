package dev.carom.views.internal.tabs.contacts;

import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.Verdicts;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.Optional;

/** The columns of the tables of contacts and of candidate pairs. */
final class PairColumns {
    private PairColumns() {}

    static List<DataColumn<ContactRow>> contacts() {
        return List.of(
                DataColumn.text("A", 120, ContactRow::nameA),
                DataColumn.text("B", 120, ContactRow::nameB),
                DataColumn.<ContactRow>text("Kind", 60, row -> row.trigger() ? "trigger" : "solid")
                        .colored(row -> Optional.of(row.trigger() ? ColorRole.TRIGGER : ColorRole.BOUNDS)),
                DataColumn.vector("Point", "m", 165, 3, ContactRow::point).help("The deepest point. Sorts by height."),
                DataColumn.<ContactRow>whole(
                                "Points", "", 56, row -> row.points().size())
                        .help("How many points the manifold has."),
                DataColumn.vector("Normal", "", 135, 2, ContactRow::normal)
                        .help("From B toward A. Sorts by its upward part."),
                DataColumn.<ContactRow>number("Depth", "mm", 90, 2, row -> 1000 * row.depth())
                        .help("The overlap. It is negative where they only nearly touch."),
                DataColumn.number("Impulse", "N·s", 100, 4, ContactRow::normalImpulse)
                        .help("Along the normal, over the whole tick."),
                DataColumn.length("Friction", "N·s", 100, 4, ContactRow::frictionImpulse)
                        .help("The size of the friction impulse on A. B gets the opposite."),
                DataColumn.length("Δv A", "m/s", 85, 3, ContactRow::velocityChangeA)
                        .help("How much this contact alone changed A's velocity."),
                DataColumn.length("Δv B", "m/s", 85, 3, ContactRow::velocityChangeB)
                        .help("How much this contact alone changed B's velocity."),
                DataColumn.<ContactRow>number("A yields", "%", 92, 0, row -> 100 * row.pushShareA())
                        .help("A's share of the push out of the overlap, from mass and hardness. B takes the rest."),
                DataColumn.whole("Age", "ticks", 80, ContactRow::age).help("Since they began to touch."));
    }

    static List<DataColumn<CandidateRow>> candidates() {
        return List.of(
                DataColumn.text("A", 140, CandidateRow::nameA),
                DataColumn.text("B", 140, CandidateRow::nameB),
                DataColumn.<CandidateRow>text("Filter", 80, row -> row.filtered() ? "removed" : "passed")
                        .help("Whether layers, masks and the like removed the pair before any exact test."),
                Verdicts.column(),
                Verdicts.gapColumn(),
                DataColumn.vector("Nearest point", "m", 170, 3, CandidateRow::point)
                        .help("On B's surface. Sorts by height."));
    }
}
