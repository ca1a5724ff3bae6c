package dev.carom.views.internal.tabs.bookmarks;

import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.scene.internal.Bookmark;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.PopOvers;
import dev.carom.views.internal.form.NumberText;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.form.TextBox;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.TickSpan;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bookmarks with their notes, and the range of ticks to save. */
public final class BookmarksTab {
    private final Workbench workbench;
    private final Session session;
    private final BookmarksModel model;
    private final TabPage page;
    private final VBox rows = new VBox();

    private BookmarksTab(Workbench workbench, BookmarksModel model) {
        this.workbench = workbench;
        this.model = model;
        session = workbench.session();
        page = new TabPage(workbench, "Bookmarks");
    }

    public static void install(Workbench workbench, BookmarksModel model) {
        BookmarksTab tab = new BookmarksTab(workbench, model);
        tab.addActions(workbench.actions());
        tab.page.fill(tab::content);
    }

    private void addActions(Actions actions) {
        ObservableValue<Boolean> hasHistory = session.playback().modeProperty().map(mode -> mode != Mode.EDITING);
        Stream.of(
                        Action.of("Add Bookmark", this::add)
                                .icon(Feather.BOOKMARK)
                                .shortcut(KeyCode.B)
                                .enabledWhen(session.feed()
                                        .frameProperty()
                                        .map(frame -> frame.status().mode() != RunStatus.Mode.SEEKING))
                                .help("Keeps the tick, the camera, the selection and the overlays, with a note."),
                        Action.of(
                                        "Go to Bookmark…",
                                        () -> PopOvers.search(
                                                workbench.viewport().getScene().lookup("#time-ruler"),
                                                "",
                                                () -> model.all().stream().map(this::item)))
                                .shiftShortcut(KeyCode.B)
                                .enabledWhen(session.document()
                                        .workspaceProperty()
                                        .map(saved -> !saved.bookmarks().isEmpty())),
                        Action.of(
                                        "Start Range Here",
                                        () -> startAt(session.feed().frame().tick()))
                                .key(KeyCode.I)
                                .enabledWhen(hasHistory),
                        Action.of(
                                        "End Range Here",
                                        () -> endAt(session.feed().frame().tick()))
                                .key(KeyCode.O)
                                .enabledWhen(hasHistory),
                        Action.of(
                                        "Clear Range",
                                        () -> session.playback().rangeProperty().set(Optional.empty()))
                                .icon(Feather.X)
                                .key(KeyCode.O, KeyCombination.SHIFT_DOWN)
                                .enabledWhen(session.playback().rangeProperty().map(Optional::isPresent)))
                .forEach(action -> actions.add(action.in(MenuGroup.SIMULATION_TIME, "Bookmarks and Range")));
    }

    private PopOvers.Item item(Bookmark bookmark) {
        return new PopOvers.Item(
                bookmark.name() + "  ·  tick " + Counts.text(bookmark.tick()) + "  " + bookmark.note(),
                () -> model.goTo(bookmark));
    }

    private void add() {
        model.add();
        page.show();
        // A tab's content joins the scene in a layout pass, and until then what is typed would be taken for shortcuts.
        Parent root = workbench.viewport().getScene().getRoot();
        root.applyCss();
        root.layout();
        ((Row) rows.getChildren().get(rows.getChildren().size() - 1)).note.requestFocus();
    }

    private void startAt(long tick) {
        long end = session.playback()
                .rangeProperty()
                .get()
                .map(TickSpan::to)
                .filter(old -> old >= tick)
                .orElse(Long.MAX_VALUE);
        session.playback().rangeProperty().set(Optional.of(new TickSpan(tick, end)));
    }

    private void endAt(long tick) {
        long start = session.playback()
                .rangeProperty()
                .get()
                .map(TickSpan::from)
                .filter(old -> old <= tick)
                .orElse(0L);
        session.playback().rangeProperty().set(Optional.of(new TickSpan(start, tick)));
    }

    private Node content() {
        Actions actions = workbench.actions();
        TextBox from = tickField("range-from", this::startAt);
        TextBox to = tickField("range-to", this::endAt);
        Runnable showRange = () -> {
            from.show(Counts.text(session.playback().range().from()));
            to.show(Counts.text(session.playback().range().to()));
        };
        session.playback().rangeProperty().subscribe(showRange);
        Refresher unused = page.refresh(Duration.millis(250), showRange);
        HBox bar = TabToolbars.of(
                Buttons.labelled(actions.named("Add Bookmark")),
                TabToolbars.spring(),
                TabToolbars.note("Range: ticks"),
                from,
                TabToolbars.note("to"),
                to,
                Buttons.icon(actions.named("Clear Range")),
                Buttons.labelled(actions.named("Save Range as Recording…")),
                Buttons.labelled(actions.named("Save Range as GIF…")));
        Label empty = TabToolbars.note(
                "No bookmarks. They are saved with the scene or the recording, which opens at the first.");
        rows.setId("bookmarks");
        session.document().workspaceProperty().subscribe(saved -> show(saved.bookmarks()));
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        BorderPane pane = new BorderPane(null, bar, null, null, null);
        pane.centerProperty()
                .bind(session.document()
                        .workspaceProperty()
                        .map(saved -> saved.bookmarks().isEmpty() ? empty : scroll));
        return pane;
    }

    private TextBox tickField(String id, LongConsumer set) {
        TextBox field = new TextBox(
                typed -> {
                    try {
                        set.accept(Math.max(0, NumberText.parse(typed, true).longValue()));
                        return Optional.empty();
                    } catch (IllegalArgumentException refusal) {
                        return Optional.of("The range: " + refusal.getMessage() + ".");
                    }
                },
                this::warn);
        field.setId(id);
        field.getStyleClass().add("tick-field");
        field.disableProperty()
                .bind(workbench.session().playback().modeProperty().isEqualTo(Mode.EDITING));
        return field;
    }

    private void warn(Optional<String> problem) {
        problem.ifPresent(session.notices()::warn);
    }

    /** Rows are kept, so that a field keeps the focus when the one before it is committed. */
    private void show(List<Bookmark> bookmarks) {
        List<Node> lines = rows.getChildren();
        lines.subList(Math.min(bookmarks.size(), lines.size()), lines.size()).clear();
        for (int index = 0; index < bookmarks.size(); index++) {
            if (index == lines.size()) {
                lines.add(new Row(index == 0));
            }
            ((Row) lines.get(index)).show(bookmarks.get(index));
        }
    }

    private final class Row extends HBox {
        private Bookmark bookmark = Bookmark.DEFAULT;
        private final TextBox name =
                new TextBox(typed -> model.rename(bookmark.name(), typed), BookmarksTab.this::warn);
        private final TextBox note = new TextBox(
                typed -> {
                    model.setNote(bookmark.name(), typed);
                    return Optional.empty();
                },
                problem -> {});
        private final Button go = Buttons.plain("go-to-tick", "", "tool");

        Row(boolean isFirst) {
            name.setId("bookmark-name");
            note.setId("bookmark-note");
            note.setPromptText("Note");
            HBox.setHgrow(note, Priority.ALWAYS);
            go.setGraphic(new FontIcon(Feather.CORNER_DOWN_RIGHT));
            go.setOnAction(event -> model.goTo(bookmark));
            ButtonBase first = Buttons.icon("Open the Recording Here", Feather.CHEVRONS_UP, () -> act(model::putFirst));
            first.setVisible(!isFirst);
            getChildren()
                    .addAll(
                            go,
                            name,
                            note,
                            Buttons.icon("Move to This Tick and View", Feather.REFRESH_CW, () -> act(model::update)),
                            first,
                            Buttons.icon("Delete Bookmark", Feather.TRASH_2, () -> act(model::remove)));
            getStyleClass().add("line");
        }

        /** Commits what is being typed first, since the rows are about to show other bookmarks. */
        private void act(Consumer<String> change) {
            rows.requestFocus();
            change.accept(bookmark.name());
        }

        void show(Bookmark next) {
            bookmark = next;
            name.show(next.name());
            note.show(next.note());
            go.setText("Tick " + Counts.text(next.tick()) + (next.run() > 1 ? ", run " + next.run() : ""));
        }
    }
}
