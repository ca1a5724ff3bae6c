package dev.carom.views.internal.tabs.profile;

import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.CsvExport;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.cell.ProgressBarTableCell;
import javafx.scene.layout.BorderPane;
import javafx.util.Duration;

/** Lists the stages and systems by their time, beside the load of the grid. */
public final class ProfileTab extends BorderPane {
    private static final Duration PACE = Duration.millis(500);

    /** In a narrower table the numbers need the room. */
    private static final double WIDTH_FOR_BARS = 640;

    private final Session session;
    private final StageTimes times;
    private final Label summary = TabToolbars.note("");
    private final LoadPanel load = new LoadPanel();
    private final DataTable<StageTimes.Stage> table = new DataTable<>(
            "profile",
            List.of(
                    DataColumn.text("Stage or system", 150, StageTimes.Stage::name),
                    DataColumn.number("This tick", "ms", 92, 3, StageTimes.Stage::last),
                    DataColumn.number("Mean", "ms", 76, 3, StageTimes.Stage::mean),
                    DataColumn.number("Worst", "ms", 76, 3, StageTimes.Stage::worst),
                    DataColumn.<StageTimes.Stage>number("Share", "%", 70, 1, stage -> 100 * stage.share())));

    private ProfileTab(Session session, StageTimes times, TabPage page) {
        this.session = session;
        this.times = times;
        getStyleClass().add("profile");
        summary.setId("profile-summary");
        TableColumn<StageTimes.Stage, Double> bars = shareBars();
        bars.visibleProperty().bind(table.node().widthProperty().greaterThan(WIDTH_FOR_BARS));
        table.node().getColumns().add(bars);

        ScrollPane side = new ScrollPane(load);
        side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setCenter(new BorderPane(
                table.node(),
                TabToolbars.of(summary, TabToolbars.spring(), CsvExport.button(session, "profile", table)),
                null,
                null,
                null));
        setRight(side);
        page.refresh(PACE, this::refresh);
        page.shown()
                .subscribe(isShown -> session.feed().want(this, isShown ? Set.of(FrameRequest.Part.CELLS) : Set.of()));
        refresh();
    }

    public static void install(Workbench workbench) {
        StageTimes times = new StageTimes();
        workbench.session().feed().frameProperty().subscribe(frame -> times.add(frame.status(), frame.statistics()));
        TabPage page = new TabPage(workbench, "Profile");
        page.fill(() -> new ProfileTab(workbench.session(), times, page));
    }

    private void refresh() {
        table.setRows(times.stages());
        table.setPlaceholder(
                Double.isNaN(session.feed().frame().statistics().tickMillis())
                        ? "This game's engine does not report its times."
                        : "Play, and each stage of a tick is timed here.");
        load.show(session.feed().frame());
        DoubleSummaryStatistics whole = times.wholeTicks();
        summary.setText(
                times.count() == 0
                        ? ""
                        : "A tick takes " + DataColumn.fixed(whole.getAverage(), 2) + " ms, and "
                                + DataColumn.fixed(whole.getMax(), 2) + " ms at worst, in "
                                + Counts.text(times.count(), "tick", "ticks") + " shown");
    }

    private static TableColumn<StageTimes.Stage, Double> shareBars() {
        TableColumn<StageTimes.Stage, Double> column = new TableColumn<>();
        column.setPrefWidth(200);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(
                cell -> new ReadOnlyObjectWrapper<>(cell.getValue().share()));
        column.setCellFactory(ProgressBarTableCell.forTableColumn());
        return column;
    }
}
