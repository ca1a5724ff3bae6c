package dev.carom.views.internal.tabs.problems;

import dev.carom.math.Aabb;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.CsvExport;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.pick.Pick;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Lists what is wrong with the document. A row selects and frames the culprit. */
public final class ProblemsTab {
    private static final String TITLE = "Problems";

    private final Workbench workbench;
    private final Session session;
    private final TabPage page;
    private final LiveCheck check;
    private final LeakTestRunner runner;
    private final StringProperty filter = new SimpleStringProperty("");
    private Optional<ProblemRow> chosen = Optional.empty();

    private ProblemsTab(Workbench workbench) {
        this.workbench = workbench;
        session = workbench.session();
        page = new TabPage(workbench, TITLE);
        check = new LiveCheck(session);
        runner = new LeakTestRunner(session);
    }

    public static void install(Workbench workbench) {
        ProblemsTab tab = new ProblemsTab(workbench);
        Action leakTest = workbench.actions().add(tab.leakAction());
        tab.check.problems().subscribe(tab::changed);
        tab.runner.result().subscribe(result -> tab.changed());
        tab.session.selection().selectedProperty().addListener((source, old, now) -> tab.forgetChoice());
        tab.page.fill(() -> tab.content(leakTest));
        workbench.slots().onClose(tab.check::close);
    }

    private Action leakAction() {
        return Action.of("Test for Leaks", this::startOrCancel)
                .labelled(runner.running().map(running -> running ? "Cancel Leak Test" : "Test for Leaks"))
                .icon(Feather.CLOUD_RAIN)
                .help("Rains balls over the level, sends them rolling, and marks where any fell out of it.")
                .enabledWhen(session.playback().modeProperty().map(Mode::hasDocument))
                .in(MenuGroup.SIMULATION_CHECK);
    }

    private void startOrCancel() {
        if (runner.running().get()) {
            runner.cancel();
        } else {
            page.show();
            runner.start();
        }
    }

    private List<ProblemRow> rows() {
        return ProblemRow.all(runner.leaks(), check.problems().get());
    }

    private void changed() {
        List<ProblemRow> all = rows();
        page.tab().setText(all.isEmpty() ? TITLE : TITLE + " (" + Counts.text(all.size()) + ")");
        mark(chosen.filter(all::contains));
    }

    private void forgetChoice() {
        if (chosen.isPresent()) {
            mark(Optional.empty());
        }
    }

    private void mark(Optional<ProblemRow> row) {
        chosen = row;
        workbench.viewport().setDebugDraw(this, ProblemMarkers.of(runner.leaks(), row));
    }

    private void choose(ProblemRow row) {
        List<Integer> entries = row.problem().entryIds().stream()
                .filter(id -> session.document().scene().indexOf(id) >= 0)
                .toList();
        session.selection().selectEntries(entries);
        mark(Optional.of(row));
        Optional<Aabb> culprit = workbench
                .viewport()
                .boundsOf(session.selection().colliders().stream().limit(1).toList());
        Viewport viewport = workbench.viewport();
        Set<ColliderId> selected = new HashSet<>(session.selection().colliders());
        ProblemMarkers.framing(row, culprit).ifPresent(box -> {
            viewport.frame(box);
            Camera framed = viewport.camera();
            Camera clear = ClearViewpoint.on(
                    row.problem().where().orElse(box.center()),
                    framed,
                    ray -> viewport.pick(ray, id -> !selected.contains(id))
                            .map(Pick::distance)
                            .orElse(Double.POSITIVE_INFINITY));
            if (!clear.equals(framed)) {
                viewport.setCamera(clear);
            }
        });
    }

    private Node content(Action leakTest) {
        DataTable<ProblemRow> table = new DataTable<>(
                "problems",
                List.of(
                        DataColumn.<ProblemRow>text(
                                        "Problem", 130, row -> row.problem().code())
                                .colored(row -> Optional.of(row.role())),
                        DataColumn.text("Culprit", 150, ProblemRow::culprit),
                        DataColumn.<ProblemRow>text(
                                "What is wrong", 850, row -> row.problem().message()),
                        DataColumn.vector("Where", "m", 125, 1, ProblemRow::place)));
        table.onChosen(this::choose);
        Label state = TabToolbars.note("");
        state.setId("problems-state");
        Refresher refresher = page.refresh(Duration.seconds(1), () -> list(table, state));
        Stream.of(filter, check.problems(), check.checking(), runner.result())
                .forEach(input -> input.subscribe((old, now) -> refresher.request()));
        HBox bar = TabToolbars.of(TabToolbars.filter("problems-filter", "Name or words", filter), state);
        workbench.actions().all().stream()
                .filter(action -> action.name().equals("Import Report"))
                .map(Buttons::labelled)
                .forEach(button -> {
                    button.visibleProperty().bind(button.disabledProperty().not());
                    button.managedProperty().bind(button.visibleProperty());
                    bar.getChildren().add(button);
                });
        bar.getChildren()
                .addAll(
                        TabToolbars.spring(),
                        new LeakControls(session, runner, leakTest),
                        CsvExport.button(session, "problems", table));
        return new BorderPane(table.node(), bar, null, null, null);
    }

    private void list(DataTable<ProblemRow> table, Label state) {
        List<ProblemRow> rows =
                rows().stream().filter(row -> row.mentions(filter.get())).toList();
        if (!new HashSet<>(rows).equals(new HashSet<>(table.rows()))) {
            table.setRows(rows);
        }
        table.mark(row -> chosen.equals(Optional.of(row)));
        int count = check.problems().get().size();
        state.setText(
                check.checking().get() ? "Checking…" : count == 0 ? "" : Counts.text(count, "problem", "problems"));
        table.setPlaceholder(placeholder());
    }

    private String placeholder() {
        if (!session.playback().mode().hasDocument()) {
            return "Only a scene can be checked, not a game or a recording.";
        } else if (!rows().isEmpty()) {
            return "No problem passes the filter.";
        }
        return check.checking().get() ? "" : "No problems found. The scene is checked again after each edit.";
    }
}
