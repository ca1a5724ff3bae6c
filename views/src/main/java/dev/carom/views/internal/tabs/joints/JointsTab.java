package dev.carom.views.internal.tabs.joints;

import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import dev.carom.views.internal.tabs.parts.CsvExport;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.JointColumns;
import dev.carom.views.internal.tabs.parts.QueryCacheKey;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.viewport.Viewport;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** The table of a tick's joints. A row selects and frames its joint. */
public final class JointsTab extends BorderPane {
    private static final Duration PACE = Duration.millis(300);
    /** How far around a joint the view looks, in metres. */
    private static final double SURROUNDINGS = 1;

    private final Session session;
    private final Viewport viewport;
    private final AsyncQuery query;
    private final QueryCacheKey cacheKey;
    private final StringProperty text = new SimpleStringProperty("");
    private final BooleanProperty followsSelection = new SimpleBooleanProperty(true);
    private final Label summary = TabToolbars.note("");
    private final DataTable<JointRow> table = new DataTable<>("joints", JointColumns.all());
    private List<JointRow> joints = List.of();
    /** The last selection that held no joint: choosing a row must not change the rows. */
    private Set<ColliderId> bodies = Set.of();

    private JointsTab(Workbench workbench, TabPage page, Consumer<JointRow> plot) {
        session = workbench.session();
        viewport = workbench.viewport();
        query = new AsyncQuery(session, summary::setText);
        cacheKey = new QueryCacheKey(session);
        page.refresh(PACE, this::refresh).alsoOn(text, followsSelection);
        summary.setId("joints-summary");
        table.neverClippingNumbers().onChosen(this::choose);
        ButtonBase follow = Buttons.labelled(Action.toggle("Follow Selection", followsSelection)
                .help("While bodies are selected, lists only their joints."));
        follow.setId("joints-follow");
        ObservableValue<JointRow> chosen = table.node().getSelectionModel().selectedItemProperty();
        Action plotChosen = Action.of("Plot Force and Error", () -> plot.accept(chosen.getValue()))
                .icon(Feather.ACTIVITY)
                .enabledWhen(chosen.map(row -> true).orElse(false));
        setTop(TabToolbars.of(
                TabToolbars.filter("joints-filter", "Name", text),
                follow,
                summary,
                TabToolbars.spring(),
                Buttons.labelled(plotChosen),
                CsvExport.button(session, "joints", table)));
        setCenter(table.node());
    }

    /** Fills the tab, which hands {@code plot} a joint to plot. */
    public static void install(Workbench workbench, TabPage page, Consumer<JointRow> plot) {
        page.fill(() -> new JointsTab(workbench, page, plot));
    }

    private void refresh() {
        if (cacheKey.isNew()) {
            query.ask(Analyses::joints, rows -> {
                joints = rows;
                list();
            });
        } else {
            list();
        }
    }

    private void list() {
        Set<ColliderId> selected = new HashSet<>(session.selection().colliders());
        if (joints.stream().noneMatch(row -> selected.contains(row.id()))) {
            bodies = selected;
        }
        List<JointRow> rows = joints.stream().filter(this::isListed).toList();
        table.setRows(rows);
        table.mark(row -> selected.contains(row.id()));
        table.setPlaceholder(
                joints.isEmpty()
                        ? "No joints in this tick."
                        : "No joint passes the filter, or holds what is selected.");
        long broken = joints.stream().filter(row -> row.state().isBroken()).count();
        summary.setText((rows.size() < joints.size() ? Counts.text(rows.size()) + " of " : "")
                + Counts.text(joints.size(), "joint", "joints")
                + (broken == 0 ? "" : ", " + Counts.text(broken) + " broken"));
    }

    private boolean isListed(JointRow row) {
        String part = text.get().strip().toLowerCase(Locale.ROOT);
        return Stream.of(row.name(), row.nameA(), row.nameB())
                        .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains(part))
                && (!followsSelection.get()
                        || bodies.isEmpty()
                        || Stream.of(row.joint().a(), row.joint().b())
                                .map(ColliderId::of)
                                .anyMatch(bodies::contains));
    }

    private void choose(JointRow row) {
        session.selection().select(List.of(row.id()));
        if (row.state().anchorA().isFinite()) {
            viewport.frame(Aabb.around(row.state().anchorA(), Vec3.all(SURROUNDINGS)));
        }
    }
}
