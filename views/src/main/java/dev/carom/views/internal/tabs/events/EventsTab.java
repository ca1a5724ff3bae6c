package dev.carom.views.internal.tabs.events;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.CsvExport;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Lists the log, and keeps the tick in view visible. While time runs, it holds still under the pointer. */
public final class EventsTab extends BorderPane {
    private static final Duration PACE = Duration.millis(250);

    private final Session session;
    private final EventsModel model;
    private final Label summary = TabToolbars.note("");
    private final DataTable<EventLine> table = new DataTable<>(
            "events",
            List.of(
                    DataColumn.whole("Tick", "", 64, EventLine::tick),
                    DataColumn.text("Kind", 84, EventLine::kind).colored(EventLine::role),
                    DataColumn.<EventLine>text(
                            "What happened", 1100, line -> line.event().text())));
    private @Nullable EventLine chosen;
    private long followedTick = -1;

    private EventsTab(Session session, EventsModel model, TabPage page) {
        this.session = session;
        this.model = model;
        Refresher refresher = page.refresh(PACE, this::refresh);
        HBox bar = TabToolbars.of(TabToolbars.filter("events-filter", "Name or words", model.text));
        for (EventCategory category : EventCategory.values()) {
            ButtonBase toggle = Buttons.labelled(
                    Action.toggle(category.label, model.shows(category)).help(category.help));
            toggle.setId("events-" + toggle.getId());
            bar.getChildren().add(toggle);
            model.shows(category).subscribe(refresher::request);
        }
        ButtonBase selected = Buttons.labelled(
                Action.toggle("Selection Only", model.onlySelected).help("Lists only what is about the selection."));
        selected.setId("events-selection");
        ButtonBase readAll = Buttons.labelled(Action.of("Read All", model::readAll)
                .icon(Feather.LIST)
                .help("Lists the events of the whole recording, not only of the ticks that you have seen."));
        Nodes.showWhen(readAll, session.playback().modeProperty().map(mode -> !mode.hasSimulation()));
        bar.getChildren()
                .addAll(
                        new Separator(Orientation.VERTICAL),
                        selected,
                        TabToolbars.spring(),
                        summary,
                        readAll,
                        CsvExport.button(session, "events", table));
        table.sortElsewhere()
                .subscribe(order -> model.order.set(order.map(first -> first.thenComparing(EventLine.IN_TIME))
                        .orElse(EventLine.IN_TIME)));
        table.onChosen(this::choose);
        refresher.alsoOn(
                model.text, model.onlySelected, model.order, table.node().hoverProperty());
        session.feed().onEvents(events -> {
            if (events.get(events.size() - 1).kind() == DebugEvent.Kind.EDIT) {
                chosen = null;
            }
            if (!session.playback().runningProperty().get()) {
                refresher.request();
            }
        });
        model.lines().subscribe(this::list);
        setTop(bar);
        setCenter(table.node());
    }

    public static void install(Workbench workbench) {
        EventsModel model = new EventsModel(workbench.session());
        TabPage page = new TabPage(workbench, "Events");
        page.fill(() -> new EventsTab(workbench.session(), model, page));
    }

    private void refresh() {
        if (isHeld()) {
            summary.setText("Updates are paused while the pointer is over the table");
            return;
        }
        model.refresh();
        describe();
        if (session.feed().frame().tick() != followedTick) {
            follow();
        }
    }

    private boolean isHeld() {
        return session.playback().runningProperty().get()
                && table.node().isHover()
                && !model.lines().get().isEmpty();
    }

    private void list(List<EventLine> lines) {
        table.setRows(lines);
        describe();
        follow();
    }

    private void describe() {
        summary.setText(model.summary());
        table.setPlaceholder(model.emptiness());
    }

    private void choose(EventLine line) {
        chosen = line;
        table.mark(row -> row.number() == line.number());
        model.choose(line);
    }

    /** Scrolls to the tick in view, unless it was a line of this table that led there. */
    private void follow() {
        followedTick = session.feed().frame().tick();
        boolean isAtChosen =
                chosen != null && (!session.playback().isCaughtUp() || Math.abs(chosen.tick() - followedTick) <= 1);
        if (!isAtChosen
                && model.order.get().equals(EventLine.IN_TIME)
                && !model.lines().get().isEmpty()) {
            int visibleRows = (int) (table.node().getHeight() / table.node().getFixedCellSize()) - 2;
            table.node().scrollTo(Math.max(0, model.placeOf(followedTick) - Math.max(0, visibleRows)));
        }
    }
}
