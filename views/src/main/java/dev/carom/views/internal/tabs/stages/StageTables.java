package dev.carom.views.internal.tabs.stages;

import dev.carom.debug.internal.inquiry.CandidateRow;
import dev.carom.debug.internal.inquiry.ContactRow;
import dev.carom.debug.internal.inquiry.TickStages;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.views.internal.tabs.parts.Column;
import dev.carom.views.internal.tabs.parts.Table;
import dev.carom.views.internal.tabs.parts.Verdicts;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** The numbers of each stage of a tick. */
final class StageTables {
    private record Change(String what, Vec3 before, Vec3 after) {}

    private final Table<Aabb> cells = new Table<>(
            "stage-cells",
            List.of(
                    Column.vector("From", "m", 180, 3, Aabb::min),
                    Column.vector("To", "m", 180, 3, Aabb::max),
                    Column.number(
                            "Size", "m", 80, 3, cell -> 2 * cell.halfExtents().x())));
    private final Table<CandidateRow> pairs = new Table<>(
            "stage-pairs",
            List.of(
                    Column.text("With", 160, CandidateRow::nameB),
                    Verdicts.gapColumn(),
                    Column.vector("Nearest point", "m", 180, 3, CandidateRow::point)));
    private final Table<CandidateRow> removed = new Table<>(
            "stage-removed",
            List.of(Column.text("Removed", 160, CandidateRow::nameB), Verdicts.column(), Verdicts.gapColumn()));
    private final Table<ContactRow> contacts = new Table<>(
            "stage-contacts",
            List.of(
                    Column.text("With", 160, ContactRow::nameB),
                    Column.vector("Point", "m", 180, 3, ContactRow::point),
                    Column.vector("Normal", "", 160, 3, ContactRow::normal),
                    Column.number("Depth", "mm", 90, 2, row -> 1000 * row.depth())));
    private final Table<ContactRow> impulses = new Table<>(
            "stage-impulses",
            List.of(
                    Column.text("From", 160, ContactRow::nameB),
                    Column.number("Normal impulse", "N·s", 130, 4, ContactRow::normalImpulse)
                            .toned(row -> Optional.of(Tone.CONTACT)),
                    Column.vector("Friction", "N·s", 180, 4, ContactRow::frictionImpulse)
                            .toned(row -> Optional.of(Tone.NAVIGATION)),
                    Column.vector("Velocity change", "m/s", 180, 3, ContactRow::velocityChangeA)));
    private final Table<Change> result = new Table<>(
            "stage-result",
            List.of(
                    Column.text("Quantity", 110, Change::what),
                    Column.vector("Before", "", 180, 4, Change::before),
                    Column.vector("After", "", 180, 4, Change::after),
                    Column.vector("Change", "", 180, 4, change -> change.after.minus(change.before))));

    StageTables() {
        List.of(cells, pairs, removed, contacts, impulses, result).forEach(Table::compact);
        cells.setPlaceholder("No cell was searched.");
        pairs.setPlaceholder("Nothing is near.");
        removed.setPlaceholder("Every pair passed the filter.");
        contacts.setPlaceholder("Nothing touches it.");
        impulses.setPlaceholder("No impulses.");
    }

    Node of(TickStage stage) {
        return switch (stage) {
            case CELLS -> cells.node();
            case CANDIDATES -> pairs.node();
            case FILTER -> removed.node();
            case CONTACTS -> contacts.node();
            case IMPULSES -> impulses.node();
            case RESULT -> result.node();
        };
    }

    void show(TickStages tick) {
        List<ContactRow> own = tick.contacts().stream()
                .map(row -> TickStage.ownSide(tick, row))
                .toList();
        cells.setRows(tick.cells());
        pairs.setRows(tick.candidates());
        removed.setRows(TickStage.removed(tick));
        contacts.setRows(own);
        impulses.setRows(own);
        result.setRows(List.of(
                new Change("Position, m", tick.before().position(), tick.after().position()),
                new Change(
                        "Velocity, m/s", tick.before().velocity(), tick.after().velocity()),
                new Change("Spin, rad/s", tick.before().spin(), tick.after().spin())));
    }
}
