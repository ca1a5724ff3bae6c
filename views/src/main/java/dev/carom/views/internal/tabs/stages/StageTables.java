package dev.carom.views.internal.tabs.stages;

import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.Verdicts;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** The numbers of each stage of a tick. */
final class StageTables {
    private record Change(String what, Vec3 before, Vec3 after) {}

    private final DataTable<Aabb> cells = new DataTable<>(
            "stage-cells",
            List.of(
                    DataColumn.vector("From", "m", 180, 3, Aabb::min),
                    DataColumn.vector("To", "m", 180, 3, Aabb::max),
                    DataColumn.number(
                            "Size", "m", 80, 3, cell -> 2 * cell.halfExtents().x())));
    private final DataTable<CandidateRow> pairs = new DataTable<>(
            "stage-pairs",
            List.of(
                    DataColumn.text("With", 160, CandidateRow::nameB),
                    Verdicts.gapColumn(),
                    DataColumn.vector("Nearest point", "m", 180, 3, CandidateRow::point)));
    private final DataTable<CandidateRow> removed = new DataTable<>(
            "stage-removed",
            List.of(DataColumn.text("Removed", 160, CandidateRow::nameB), Verdicts.column(), Verdicts.gapColumn()));
    private final DataTable<ContactRow> contacts = new DataTable<>(
            "stage-contacts",
            List.of(
                    DataColumn.text("With", 160, ContactRow::nameB),
                    DataColumn.vector("Point", "m", 180, 3, ContactRow::point),
                    DataColumn.vector("Normal", "", 160, 3, ContactRow::normal),
                    DataColumn.number("Depth", "mm", 90, 2, row -> 1000 * row.depth())));
    private final DataTable<ContactRow> impulses = new DataTable<>(
            "stage-impulses",
            List.of(
                    DataColumn.text("From", 160, ContactRow::nameB),
                    DataColumn.number("Normal impulse", "N·s", 130, 4, ContactRow::normalImpulse)
                            .colored(row -> Optional.of(ColorRole.CONTACT)),
                    DataColumn.vector("Friction", "N·s", 180, 4, ContactRow::frictionImpulse)
                            .colored(row -> Optional.of(ColorRole.NAVIGATION)),
                    DataColumn.vector("Velocity change", "m/s", 180, 3, ContactRow::velocityChangeA)));
    private final DataTable<Change> result = new DataTable<>(
            "stage-result",
            List.of(
                    DataColumn.text("Quantity", 110, Change::what),
                    DataColumn.vector("Before", "", 180, 4, Change::before),
                    DataColumn.vector("After", "", 180, 4, Change::after),
                    DataColumn.vector("Change", "", 180, 4, change -> change.after.minus(change.before))));

    StageTables() {
        List.of(cells, pairs, removed, contacts, impulses, result).forEach(DataTable::compact);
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
