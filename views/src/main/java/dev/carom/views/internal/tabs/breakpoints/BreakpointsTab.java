package dev.carom.views.internal.tabs.breakpoints;

import dev.carom.debug.internal.analysis.Finding;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.form.ErrorLabel;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.breakpoints.BreakpointsModel.Breakpoint;
import dev.carom.views.internal.tabs.parts.CsvExport;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The form for a condition, the list of breakpoints, and the ticks that a search found. */
public final class BreakpointsTab {
    private final Session session;
    private final Viewport viewport;
    private final TabPage page;
    private final BreakpointsModel model;
    private final ConditionForm form;
    private final ErrorLabel reason = new ErrorLabel();
    private final ObservableValue<Boolean> hasHistory;

    private BreakpointsTab(Workbench workbench, TabPage page, BreakpointsModel model) {
        this.page = page;
        this.model = model;
        session = workbench.session();
        viewport = workbench.viewport();
        form = new ConditionForm(session);
        hasHistory = session.playback().modeProperty().map(mode -> mode != Mode.EDITING);
    }

    /** Adds the tab, which tells {@code found} of each search's findings. */
    public static void install(Workbench workbench, Consumer<List<Finding>> found) {
        TabPage page = new TabPage(workbench, "Breakpoints");
        BreakpointsModel model = new BreakpointsModel(workbench.session());
        model.findings.subscribe(found);
        workbench
                .actions()
                .add(Action.of("Add a Breakpoint…", page::show)
                        .icon(Feather.PAUSE_CIRCLE)
                        .key(KeyCode.F9)
                        .in(MenuGroup.SIMULATION_DEBUG));
        Label count = Labels.styled("", "armed");
        model.all.subscribe(() -> {
            long armed = model.all.stream().filter(Breakpoint::enabled).count();
            count.setText(Counts.text(armed));
            page.tab().setGraphic(armed == 0 ? null : count);
        });
        page.fill(() -> new BreakpointsTab(workbench, page, model).content());
    }

    private Node content() {
        Button add = Buttons.plain("add-breakpoint", "Add", "accent");
        add.setOnAction(event -> add());
        HBox bar = TabToolbars.of(form.controls(this::add).toArray(Node[]::new));
        bar.getStyleClass().add("condition-form");
        bar.getChildren().addAll(add, Buttons.labelled(searchAction(form::draft)));
        reason.setId("condition-reason");
        form.onChange(() -> {
            reason.accept(Optional.empty());
            drawRegions();
        });
        model.all.subscribe(this::drawRegions);
        page.shown().addListener((source, old, shown) -> drawRegions());
        ListView<Breakpoint> list = new ListView<>(model.all);
        list.setId("breakpoints");
        list.setCellFactory(view -> new BreakpointCell());
        list.setFocusTraversable(false);
        list.setPlaceholder(TabToolbars.note("No breakpoints. The run pauses in the very tick that meets one."));
        return new BorderPane(list, new VBox(bar, reason), findings(), null, null);
    }

    private void add() {
        Optional<String> problem = model.add(form.draft());
        reason.accept(problem);
        if (problem.isEmpty()) {
            viewport.requestFocus();
        }
    }

    private Action searchAction(Supplier<ConditionDraft> draft) {
        return Action.of("Search History", () -> reason.accept(model.search(draft.get())))
                .icon(Feather.SEARCH)
                .help("Lists the ticks of the history in which this happened.")
                .enabledWhen(hasHistory);
    }

    private Node findings() {
        DataTable<Finding> table = new DataTable<>(
                "findings",
                List.of(
                        DataColumn.whole("Tick", "", 70, Finding::tick),
                        DataColumn.text("What happened", 420, Finding::text)));
        table.onChosen(finding -> {
            // The form takes its names from the selection, but not from this one.
            ConditionDraft terms = form.draft();
            model.goTo(finding);
            form.show(terms);
        });
        table.setPlaceholder("");
        model.findings.subscribe(table::setRows);
        Label searched = TabToolbars.note("");
        searched.setId("searched");
        searched.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> model.isSearching().getValue() ? "Searching…" : model.searched.get(),
                        model.searched,
                        model.isSearching()));
        BorderPane pane = new BorderPane(table.node());
        pane.setTop(TabToolbars.of(searched, TabToolbars.spring(), CsvExport.button(session, "findings", table)));
        pane.getStyleClass().addAll("aside", "wide");
        return Nodes.showWhen(pane, searched.textProperty().isNotEmpty());
    }

    /** Draws the regions of the breakpoints that are on, and that of the form. */
    private void drawRegions() {
        DebugDraw.Builder debugDraw = DebugDraw.builder().role(ColorRole.ERROR).opacity(0.7);
        if (page.shown().getValue()) {
            Stream.concat(
                            model.all.stream().filter(Breakpoint::enabled).map(Breakpoint::draft),
                            Stream.of(form.draft()))
                    .flatMap(draft -> draft.regionIfWhole().stream())
                    .distinct()
                    .forEach(debugDraw::box);
        }
        viewport.setDebugDraw(this, debugDraw.build());
    }

    private final class BreakpointCell extends ListCell<Breakpoint> {
        private final CheckBox enabled = new CheckBox();
        private final Label command = TabToolbars.note("");
        private final HBox line;

        BreakpointCell() {
            enabled.setMnemonicParsing(false);
            enabled.setFocusTraversable(false);
            enabled.setOnAction(event -> model.setEnabled(getItem(), enabled.isSelected()));
            command.getStyleClass().add("code");
            Nodes.showWhen(command, widthProperty().greaterThan(900));
            Buttons.explain(command, () -> "The same condition for carom run --until.");
            ButtonBase search = Buttons.icon(searchAction(() -> getItem().draft()));
            search.setId("search-breakpoint");
            line = new HBox(
                    enabled,
                    TabToolbars.spring(),
                    command,
                    search,
                    Buttons.icon(
                            "Copy into the Form",
                            Feather.CORNER_LEFT_UP,
                            () -> form.show(getItem().draft())),
                    Buttons.icon("Delete Breakpoint", Feather.TRASH_2, () -> model.all.remove(getItem())));
            line.getStyleClass().add("line");
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Breakpoint breakpoint, boolean empty) {
            super.updateItem(breakpoint, empty);
            setGraphic(breakpoint == null ? null : line);
            if (breakpoint != null) {
                enabled.setText("When " + breakpoint.draft().sentence());
                enabled.setSelected(breakpoint.enabled());
                command.setText(breakpoint.condition().toString());
            }
        }
    }
}
