package dev.carom.views.internal.tabs.queries;

import dev.carom.debug.internal.analysis.QueryWhy.QueryTarget;
import dev.carom.debug.internal.tick.QuerySweep;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import dev.carom.views.internal.tabs.parts.CsvExport;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.QueryCacheKey;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.tabs.parts.Verdicts;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.util.Duration;

/** Lists a tick's queries. For the chosen one, it gives the verdict on each collider near its way and on the selection. */
public final class QueriesTab extends BorderPane {
    private static final Duration PACE = Duration.millis(300);
    private static final int MAX_SELECTED = 8;

    /** How far around a query the view looks, in metres. */
    private static final double SURROUNDINGS = 0.5;

    private final Session session;
    private final Viewport viewport;
    private final TabPage page;
    private final AsyncQuery question;
    private final QueryCacheKey cacheKey;
    private final StringProperty text = new SimpleStringProperty("");
    private final Label summary = TabToolbars.note("");
    private final DataTable<QueryRow> queries;
    private final DataTable<QueryTarget> targets = new DataTable<>(
            "query-targets",
            List.of(
                    DataColumn.text("Collider", 110, QueryTarget::name),
                    DataColumn.<QueryTarget>text(
                                    "Verdict",
                                    95,
                                    target -> target.why().verdict().equals("touching")
                                            ? "Hit"
                                            : Verdicts.title(target.why().verdict()))
                            .colored(target ->
                                    Optional.of(Verdicts.role(target.why().verdict()))),
                    DataColumn.<QueryTarget>text(
                            "Why?", 450, target -> target.why().text())));
    private Optional<QueryRow> chosen = Optional.empty();

    private QueriesTab(Workbench workbench, TabPage page) {
        session = workbench.session();
        viewport = workbench.viewport();
        this.page = page;
        question = new AsyncQuery(session, summary::setText);
        cacheKey = new QueryCacheKey(session);
        queries = new DataTable<>(
                "queries",
                List.of(
                        DataColumn.<QueryRow>text(
                                "Query", 110, row -> row.query().name()),
                        DataColumn.text("Kind", 64, QueryRow::kind),
                        DataColumn.<QueryRow>vector(
                                "From", "m", 130, 2, row -> row.query().from()),
                        DataColumn.number("Length", "m", 72, 2, QueryRow::length),
                        DataColumn.<QueryRow>text(
                                "Mask",
                                80,
                                row -> DisplayNames.layers(row.query().mask(), session.layerNames())),
                        DataColumn.text("Hit", 110, QueryRow::hits)
                                .colored(row -> Optional.of(
                                        row.query().hits().isEmpty() ? ColorRole.BOUNDS : ColorRole.CONTACT))));
        queries.onChosen(this::choose);
        targets.onChosen(target -> session.selection().select(List.of(target.id())));
        page.refresh(PACE, this::refresh).alsoOn(text);
        page.shown().subscribe(this::draw);
        session.feed().frameProperty().addListener((source, old, frame) -> draw());
        setTop(TabToolbars.of(
                TabToolbars.filter("queries-filter", "Query or hit", text),
                summary,
                TabToolbars.spring(),
                CsvExport.button(session, "queries", queries)));
        SplitPane tables = new SplitPane(queries.node(), targets.node());
        tables.setDividerPositions(0.45);
        setCenter(tables);
    }

    public static void install(Workbench workbench) {
        TabPage page = new TabPage(workbench, "Queries");
        page.fill(() -> new QueriesTab(workbench, page));
    }

    private List<QueryRow> all() {
        return QueryRow.allOf(session.feed().frame().overlays().output().queries());
    }

    /** Returns the chosen query as it is in the tick in view. */
    private Optional<QueryRow> current() {
        return chosen.flatMap(wanted -> all().stream().filter(wanted::isSameAs).findFirst());
    }

    private void choose(QueryRow row) {
        chosen = Optional.of(row);
        if (QuerySweep.isFinite(row.query())) {
            viewport.frame(row.bounds().grown(SURROUNDINGS));
        }
        draw();
        explain();
    }

    private void refresh() {
        List<QueryRow> all = all();
        List<QueryRow> rows =
                all.stream().filter(row -> row.mentions(text.get())).toList();
        queries.setRows(rows);
        queries.mark(row -> chosen.filter(row::isSameAs).isPresent());
        queries.setPlaceholder(
                all.isEmpty()
                        ? "No rays, sweeps or overlap tests were reported in this tick."
                        : "No query passes the filter.");
        summary.setText((rows.size() < all.size() ? Counts.text(rows.size()) + " of " : "")
                + Counts.text(all.size(), "query", "queries"));
        explain();
    }

    private void explain() {
        Optional<QueryRow> row = current();
        List<ColliderId> selected =
                session.selection().colliders().stream().limit(MAX_SELECTED).toList();
        targets.setPlaceholder(
                row.isPresent()
                        ? "Nothing is near its way. Select a collider to see by how much it misses."
                        : chosen.isPresent()
                                ? "That query was not made in this tick."
                                : "Choose a query to see why it hit or missed.");
        targets.mark(target -> selected.contains(target.id()));
        if (!cacheKey.isNew(row, selected)) {
            return;
        }
        row.ifPresentOrElse(shown -> question.ask(run -> run.why(shown.query(), selected), targets::setRows), () -> {
            question.cancel();
            targets.setRows(List.of());
        });
    }

    private void draw() {
        viewport.setDebugDraw(
                this,
                page.shown().getValue() ? current().map(QueryRow::drawing).orElse(DebugDraw.EMPTY) : DebugDraw.EMPTY);
    }
}
