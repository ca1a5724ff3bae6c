package dev.carom.views.internal.tabs.report;

import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.files.ImportReport;
import dev.carom.views.internal.files.ImportReport.Effect;
import dev.carom.views.internal.files.ImportReport.Row;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.CsvExport;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;

/** A bottom tab that is there while the import report has rows. A row selects and frames the entries of its node. */
public final class ImportReportTab {
    private final Workbench workbench;
    private final ImportReport report;
    private final Tab tab = new Tab();
    private final TabPane pane;
    private final StringProperty filter = new SimpleStringProperty("");
    private final CheckBox inactive = new CheckBox();
    private final Label summary = TabToolbars.note("");
    private final DataTable<Row> table = new DataTable<>(
            "import-report",
            List.of(
                    DataColumn.<Row>text("Collider", 110, row -> row.effect().label())
                            .colored(ImportReportTab::role),
                    DataColumn.text("Node", 200, Row::path),
                    DataColumn.text("Why", 850, Row::text)));

    private ImportReportTab(Workbench workbench, ImportReport report) {
        this.workbench = workbench;
        this.report = report;
        tab.setId("import-report-tab");
        workbench.slots().addTab(tab);
        pane = tab.getTabPane();
        table.onChosen(this::choose);
        table.explainRows(Row::text);
        table.setPlaceholder("Nothing here changes collisions.");
        inactive.setId("import-report-inactive");
        tab.setContent(new BorderPane(
                table.node(),
                TabToolbars.of(
                        TabToolbars.filter("import-report-filter", "Node or words", filter),
                        summary,
                        TabToolbars.spring(),
                        inactive,
                        CsvExport.button(workbench.session(), "import-report", table)),
                null,
                null,
                null));
    }

    public static void install(Workbench workbench, ImportReport report) {
        ImportReportTab page = new ImportReportTab(workbench, report);
        report.rowsProperty().subscribe(page::changed);
        page.filter.subscribe(page::list);
        page.inactive.selectedProperty().subscribe(page::list);
        report.setOnShow(() -> workbench.slots().showTab(page.tab));
    }

    private static Optional<ColorRole> role(Row row) {
        return switch (row.effect()) {
            case CONFLICT, MISSING -> Optional.of(ColorRole.ERROR);
            case DIFFERS -> Optional.of(ColorRole.WARNING);
            case NOTE, INACTIVE -> Optional.empty();
        };
    }

    private void changed(List<Row> rows) {
        long hidden =
                rows.stream().filter(row -> row.effect() == Effect.INACTIVE).count();
        long changing = rows.stream().filter(row -> role(row).isPresent()).count();
        tab.setText(hidden == rows.size() ? "Import" : "Import (" + Counts.text(rows.size() - hidden) + ")");
        summary.setText(changing == 0 ? "" : Counts.text(changing, "thing changes", "things change") + " collisions");
        inactive.setText("Show what never collides (" + Counts.text(hidden) + ")");
        inactive.setVisible(hidden > 0);
        inactive.setSelected(hidden == rows.size());
        if (rows.isEmpty()) {
            pane.getTabs().remove(tab);
        } else if (!pane.getTabs().contains(tab)) {
            pane.getTabs().add(tab);
        }
        list();
    }

    private void list() {
        String words = filter.get().strip().toLowerCase(Locale.ROOT);
        table.setRows(report.rowsProperty().get().stream()
                .filter(row -> inactive.isSelected() || row.effect() != Effect.INACTIVE)
                .filter(row ->
                        (row.path() + " " + row.text()).toLowerCase(Locale.ROOT).contains(words))
                .toList());
    }

    private void choose(Row row) {
        Session session = workbench.session();
        session.selection()
                .selectEntries(session.document().scene().entries().stream()
                        .filter(entry ->
                                entry.name().equals(row.path()) || entry.name().startsWith(row.path() + "/"))
                        .map(SceneEntry::id)
                        .toList());
        workbench.viewport().boundsOf(session.selection().colliders()).ifPresent(workbench.viewport()::frame);
    }
}
