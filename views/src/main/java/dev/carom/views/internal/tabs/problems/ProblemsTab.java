package dev.carom.views.internal.tabs.problems;

import dev.carom.debug.Diagnosis;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.diagnosis.DiagnosisReport;
import dev.carom.math.Aabb;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Nodes;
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
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Lists what is wrong with the document and with the run. A row selects and frames the culprit. */
public final class ProblemsTab {
    private static final String TITLE = "Problems";
    private static final Duration DIAGNOSIS_PACE = Duration.millis(250);

    private final Workbench workbench;
    private final Session session;
    private final TabPage page;
    private final LiveCheck check;
    private final LeakTestRunner runner;
    private final RunDiagnosis diagnosis;
    private final StringProperty filter = new SimpleStringProperty("");
    private Optional<ProblemRow> chosen = Optional.empty();

    private ProblemsTab(Workbench workbench) {
        this.workbench = workbench;
        session = workbench.session();
        page = new TabPage(workbench, TITLE);
        check = new LiveCheck(session);
        runner = new LeakTestRunner(session);
        diagnosis = new RunDiagnosis(session);
    }

    /** Adds the tab, which hands {@code marks} the findings in the run whenever they change. */
    public static void install(Workbench workbench, Consumer<List<Diagnosis>> marks) {
        ProblemsTab tab = new ProblemsTab(workbench);
        Action leakTest = workbench.actions().add(tab.leakAction());
        Action diagnose = workbench.actions().add(tab.diagnoseAction());
        new Refresher(
                        tab.session,
                        new SimpleBooleanProperty(true),
                        DIAGNOSIS_PACE,
                        () -> tab.diagnosis.refresh(tab.page.shown().getValue()))
                .alsoOn(tab.page.shown(), tab.diagnosis.wanted());
        tab.diagnosis.report().map(DiagnosisReport::findings).subscribe(findings -> {
            marks.accept(findings);
            tab.changed();
        });
        tab.check.problems().subscribe(tab::changed);
        tab.runner.result().subscribe(result -> tab.changed());
        tab.session.selection().selectedProperty().addListener((source, old, now) -> tab.forgetChoice());
        tab.page.fill(() -> tab.content(leakTest, diagnose));
        workbench.slots().onClose(tab.check::close);
    }

    private Action diagnoseAction() {
        return Action.of("Diagnose the Run", () -> {
                    diagnosis.wanted().set(true);
                    page.show();
                })
                .icon(Feather.SEARCH)
                .help(
                        "Looks through the run for tunnelling, ghost contacts, jitter, launches, deep overlaps, falls, stuck characters and NaN.")
                .enabledWhen(session.playback().modeProperty().map(mode -> mode != Mode.EDITING))
                .in(MenuGroup.SIMULATION_CHECK);
    }

    private Action leakAction() {
        return Action.of("Test for Leaks", this::startOrCancel)
                .labelled(runner.running().map(running -> running ? "Cancel Leak Test" : "Test for Leaks"))
                .icon(Feather.CLOUD_RAIN)
                .help("Drops balls on the level, sends them rolling, and marks where any fell out of it.")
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
        return ProblemRow.all(
                diagnosis.report().get().findings(),
                runner.leaks(),
                check.problems().get());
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
        row.finding()
                .ifPresentOrElse(
                        finding -> {
                            session.playback().send(new Command.Seek(finding.tick()));
                            session.selection().select(finding.colliders());
                        },
                        () -> session.selection().selectEntries(entries));
        mark(Optional.of(row));
        Optional<Aabb> culprit = workbench
                .viewport()
                .boundsOf(session.selection().colliders().stream()
                        .limit(row.finding().isPresent() ? 0 : 1)
                        .toList());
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

    private Node content(Action leakTest, Action diagnose) {
        DataTable<ProblemRow> table = new DataTable<>(
                "problems",
                List.of(
                        DataColumn.<ProblemRow>text(
                                        "Problem", 130, row -> row.problem().code())
                                .colored(row -> Optional.of(row.role())),
                        DataColumn.text("Culprit", 150, ProblemRow::culprit),
                        DataColumn.<ProblemRow>text(
                                "What is wrong", 850, row -> row.problem().message()),
                        DataColumn.vector("Where", "m", 125, 1, ProblemRow::place),
                        DataColumn.number("Tick", "", 56, 0, ProblemRow::tick)));
        table.onChosen(this::choose);
        Label state = TabToolbars.note("");
        state.setId("problems-state");
        Refresher refresher = page.refresh(Duration.seconds(1), () -> list(table, state));
        Stream.of(filter, check.problems(), check.checking(), runner.result(), diagnosis.report())
                .forEach(input -> input.subscribe((old, now) -> refresher.request()));
        HBox bar = TabToolbars.of(TabToolbars.filter("problems-filter", "Name or words", filter), state);

        bar.getChildren()
                .addAll(
                        TabToolbars.spring(),
                        Nodes.showWhen(
                                Buttons.labelled(diagnose),
                                diagnosis
                                        .report()
                                        .map(report -> report.upTo() < 0)
                                        .flatMap(isIdle -> session.playback()
                                                .modeProperty()
                                                .map(mode -> isIdle && mode != Mode.EDITING))),
                        Nodes.showWhen(
                                new LeakControls(session, runner, leakTest),
                                session.playback().modeProperty().map(Mode::hasDocument)),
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
        int count = check.problems().get().size()
                + diagnosis.report().get().findings().size();
        state.setText(Stream.of(
                        check.checking().get()
                                ? "Checking…"
                                : count == 0 ? "" : Counts.text(count, "problem", "problems"),
                        diagnosis.progress())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  ")));
        table.setPlaceholder(placeholder());
    }

    private String placeholder() {
        if (!rows().isEmpty()) {
            return "No problem passes the filter.";
        } else if (!session.playback().mode().hasDocument()) {
            return diagnosis.report().get().upTo() < 0
                    ? "The run has not been diagnosed."
                    : "No problems found in the run.";
        }
        return check.checking().get() ? "" : "No problems found. The scene is checked again after each edit.";
    }
}
