package dev.carom.views.internal.tabs.contacts;

import dev.carom.debug.internal.inquiry.CandidateRow;
import dev.carom.debug.internal.inquiry.ContactRow;
import dev.carom.views.internal.tabs.parts.Column;
import dev.carom.views.internal.tabs.parts.Verdicts;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.List;
import java.util.Optional;

/** The columns of the tables of contacts and of candidate pairs. */
final class PairColumns {
    private PairColumns() {}

    static List<Column<ContactRow>> contacts() {
        return List.of(
                Column.text("A", 120, ContactRow::nameA),
                Column.text("B", 120, ContactRow::nameB),
                Column.<ContactRow>text("Kind", 60, row -> row.trigger() ? "trigger" : "solid")
                        .toned(row -> Optional.of(row.trigger() ? Tone.TRIGGER : Tone.BOUNDS)),
                Column.vector("Point", "m", 165, 3, ContactRow::point).help("Sorts by height."),
                Column.vector("Normal", "", 135, 2, ContactRow::normal)
                        .help("From B toward A. Sorts by its upward part."),
                Column.<ContactRow>number("Depth", "mm", 90, 2, row -> 1000 * row.depth())
                        .help("The overlap. It is negative where they only nearly touch."),
                Column.number("Impulse", "N·s", 100, 4, ContactRow::normalImpulse)
                        .help("Along the normal, over the whole tick."),
                Column.length("Friction", "N·s", 100, 4, ContactRow::frictionImpulse)
                        .help("The size of the friction impulse on A. B gets the opposite."),
                Column.length("Δv A", "m/s", 85, 3, ContactRow::velocityChangeA)
                        .help("How much this contact alone changed A's velocity."),
                Column.length("Δv B", "m/s", 85, 3, ContactRow::velocityChangeB)
                        .help("How much this contact alone changed B's velocity."),
                Column.<ContactRow>number("A yields", "%", 92, 0, row -> 100 * row.pushShareA())
                        .help("A's share of the push out of the overlap, from mass and hardness. B takes the rest."),
                Column.whole("Age", "ticks", 80, ContactRow::age).help("Since they began to touch."));
    }

    static List<Column<CandidateRow>> candidates() {
        return List.of(
                Column.text("A", 140, CandidateRow::nameA),
                Column.text("B", 140, CandidateRow::nameB),
                Column.<CandidateRow>text("Filter", 80, row -> row.filtered() ? "removed" : "passed")
                        .help("Whether layers, masks and the like removed the pair before any exact test."),
                Verdicts.column(),
                Verdicts.gapColumn(),
                Column.vector("Nearest point", "m", 170, 3, CandidateRow::point)
                        .help("On B's surface. Sorts by height."));
    }
}
