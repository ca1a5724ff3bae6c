package dev.carom.views.internal.tabs.stages;

import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.CharacterReport.SweepRow;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterSweep;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.JointColumns;
import dev.carom.views.internal.tabs.parts.Verdicts;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** The numbers of each stage of a tick. */
final class StageTables {
    private record Change(String what, Vec3 before, Vec3 after) {}

    private final DataTable<SweepRow> sweeps = new DataTable<>(
            "stage-sweeps",
            List.of(
                    DataColumn.whole("#", "", 36, SweepRow::number),
                    DataColumn.<SweepRow>text(
                                    "Sweep",
                                    100,
                                    row -> DisplayNames.label(
                                            row.sweep().kind().name().replace('_', ' ')))
                            .colored(row -> Optional.of(roleOf(row.sweep()))),
                    DataColumn.<SweepRow>vector(
                            "Moved",
                            "mm",
                            170,
                            1,
                            row -> row.sweep().to().minus(row.sweep().from()).times(1000)),
                    DataColumn.text("Hit", 140, SweepRow::hitName),
                    DataColumn.<SweepRow>vector(
                            "Normal",
                            "",
                            150,
                            2,
                            row -> row.sweep().hasHit() ? row.sweep().normal() : Vec3.all(Double.NaN))));
    private final DataTable<JointRow> joints = new DataTable<>("stage-joints", JointColumns.all());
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
                    DataColumn.<ContactRow>whole(
                            "Points", "", 56, row -> row.points().size()),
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
        List.of(sweeps, joints, cells, pairs, removed, contacts, impulses, result)
                .forEach(DataTable::compact);
        sweeps.setPlaceholder("It did not move.");
        cells.setPlaceholder("No cell was searched.");
        pairs.setPlaceholder("Nothing is near.");
        removed.setPlaceholder("Every pair passed the filter.");
        contacts.setPlaceholder("Nothing touches it.");
        impulses.setPlaceholder("No impulses.");
    }

    static ColorRole roleOf(CharacterSweep sweep) {
        return sweep.hasHit() ? ColorRole.CONTACT : ColorRole.GOOD;
    }

    Node of(TickStage stage) {
        return switch (stage) {
            case SWEEPS -> sweeps.node();
            case JOINTS -> joints.node();
            case CELLS -> cells.node();
            case CANDIDATES -> pairs.node();
            case FILTER -> removed.node();
            case CONTACTS -> contacts.node();
            case IMPULSES -> impulses.node();
            case RESULT -> result.node();
        };
    }

    void show(TickStages tick) {
        sweeps.setRows(TickStage.sweeps(tick));
        joints.setRows(tick.joints());
        cells.setRows(tick.cells());
        pairs.setRows(tick.candidates());
        removed.setRows(TickStage.removed(tick));
        contacts.setRows(tick.contacts());
        impulses.setRows(tick.contacts());
        result.setRows(List.of(
                new Change("Position, m", tick.before().position(), tick.after().position()),
                new Change(
                        "Velocity, m/s", tick.before().velocity(), tick.after().velocity()),
                new Change("Spin, rad/s", tick.before().spin(), tick.after().spin())));
    }
}
