package dev.carom.views.internal.tabs.plots;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.actions.PopOvers;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.CsvExport;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Stacks the plots over one axis of ticks. The pointer reads them, and a click or a drag seeks. */
public final class PlotsTab extends BorderPane {
    static final double MARK_PIXELS = 90;

    private static final Duration PACE = Duration.millis(100);

    /** The palette's series that also read well as text. */
    private static final List<Integer> COLOURS = List.of(0, 1, 4, 5, 6, 2);

    private final Session session;
    private final ObservableValue<Palette> palette;
    private final PlotsModel model;
    private final List<PlotLane> lanes = new ArrayList<>();
    private final VBox stack = new VBox();
    private final ScrollPane scroll = new ScrollPane(stack);
    private final ResizableCanvas ruler = new ResizableCanvas(this::draw);
    private final Label readAt = TabToolbars.note("");
    private final ButtonBase ofSelection;
    private final ObjectProperty<Long> span = new SimpleObjectProperty<>(Long.MAX_VALUE);
    private TimeAxis axis = new TimeAxis(0, 1, 1);
    private Optional<Double> pointer = Optional.empty();

    private PlotsTab(Workbench workbench, TabPage page, PlotsModel model) {
        session = workbench.session();
        palette = workbench.viewport().options().palette();
        this.model = model;
        ofSelection =
                Buttons.opener("Selected Body", Feather.PLUS, button -> choose(button, model.ofSelection().stream()));
        ofSelection.textProperty().unbind();
        ofSelection.disableProperty().unbind();
        ofSelection.setMaxWidth(240);
        getStyleClass().add("plots");

        scroll.setFitToWidth(true);
        scroll.setFitToHeight(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        readAt.setId("plots-tick");
        readAt.getStyleClass().add("legend");
        HBox foot = new HBox(readAt, ruler);
        foot.getStyleClass().add("ruler");
        HBox.setHgrow(ruler, Priority.ALWAYS);
        listen(ruler);
        setTop(bar());
        setCenter(scroll);
        setBottom(foot);
        model.setOnChange(this::draw);
        model.series().subscribe(this::arrange);
        span.subscribe(this::draw);
        palette.subscribe(now -> draw());
        page.refresh(PACE, model::refresh);
        arrange();
    }

    /** Adds the tab, and returns what shows a joint's plots in it. */
    public static Consumer<JointRow> install(Workbench workbench) {
        TabPage page = new TabPage(workbench, "Plots");
        PlotsModel model = new PlotsModel(workbench.session());
        page.fill(() -> new PlotsTab(workbench, page, model));
        return joint -> {
            page.show();
            model.addJoint(joint);
        };
    }

    private Node bar() {
        Action export = CsvExport.action(session, "plots", model::csv)
                .enabledWhen(session.playback().modeProperty().map(mode -> mode != Mode.EDITING));
        return TabToolbars.of(
                Buttons.opener(
                        "World",
                        Feather.PLUS,
                        button -> choose(button, Stream.of(Metric.values()).map(Series.OfWorld::new))),
                ofSelection,
                Nodes.showWhen(
                        Buttons.opener(
                                "Game's Values",
                                Feather.PLUS,
                                button -> choose(
                                        button, model.gameValues().stream().map(Series.OfGame::new))),
                        Bindings.isNotEmpty(model.gameValues())),
                TabToolbars.spring(),
                TabToolbars.note("Show"),
                Buttons.labelled(Action.choice("All Ticks", span, Long.MAX_VALUE)),
                Buttons.labelled(
                        Action.choice("600", span, 600L).help("Shows 600 ticks, with the tick in view among them.")),
                Buttons.labelled(
                        Action.choice("120", span, 120L).help("Shows 120 ticks, with the tick in view among them.")),
                Buttons.icon(export));
    }

    private void choose(Node button, Stream<? extends Series> offered) {
        PopOvers.checklist(
                button,
                offered.map(series -> new PopOvers.Item(
                                series instanceof Series.OfBody body
                                        ? body.number().label()
                                        : series.title(),
                                () -> model.toggle(series),
                                () -> model.series().contains(series)))
                        .toList());
    }

    private void arrange() {
        boolean isAdded = !lanes.isEmpty() && model.series().size() > lanes.size();
        lanes.clear();
        for (Series series : model.series()) {
            PlotLane lane = new PlotLane(
                    series, COLOURS.get(lanes.size() % COLOURS.size()), () -> model.toggle(series), this::draw);
            VBox.setVgrow(lane, Priority.ALWAYS);
            listen(lane.canvas);
            lane.canvas.setOnMouseClicked(event -> {
                if (model.isBrokenOff(series)) {
                    model.resume(series);
                }
            });
            lanes.add(lane);
        }
        stack.getChildren().setAll(lanes);
        stack.setAlignment(Pos.CENTER);
        if (lanes.isEmpty()) {
            stack.getChildren().add(TabToolbars.note("Add a plot of the world, or of a selected body."));
        }
        if (isAdded) {
            scroll.applyCss();
            scroll.layout();
            scroll.setVvalue(1);
        }
        draw();
    }

    private void listen(ResizableCanvas canvas) {
        canvas.setOnMouseMoved(event -> point(Optional.of(event.getX())));
        canvas.setOnMouseExited(event -> point(Optional.empty()));
        canvas.setOnMousePressed(this::seek);
        canvas.setOnMouseDragged(this::seek);
    }

    private void point(Optional<Double> x) {
        pointer = x;
        draw();
    }

    private void seek(MouseEvent event) {
        if (event.isPrimaryButtonDown() && session.playback().mode() != Mode.EDITING) {
            session.playback().send(new Command.Seek(axis.tickAt(event.getX())));
            point(Optional.of(event.getX()));
        }
    }

    private void draw() {
        Frame frame = session.feed().frame();
        boolean hasTime = session.playback().mode() != Mode.EDITING;
        axis = axis.following(
                frame.status(),
                span.get(),
                lanes.isEmpty() ? ruler.getWidth() : lanes.get(0).canvas.getWidth());
        OptionalLong hover =
                hasTime && pointer.isPresent() ? OptionalLong.of(axis.tickAt(pointer.get())) : OptionalLong.empty();
        PlotLane.Scope scope = new PlotLane.Scope(axis, frame.tick(), hover, palette.getValue());
        lanes.forEach(lane -> lane.draw(
                model.isBrokenOff(lane.series) ? Optional.empty() : model.plot(lane.series),
                remark(lane.series),
                scope));
        readAt.setText(hasTime ? "Values in tick " + Counts.text(hover.orElse(frame.tick())) : "");
        ofSelection.setDisable(frame.watched().isEmpty());
        ofSelection.setText(
                frame.watched().isEmpty()
                        ? "Selected Body"
                        : frame.watched().get(0).name());
        GraphicsContext graphics = ruler.blank();
        graphics.setFill(palette.getValue().color(ColorRole.BOUNDS));
        graphics.setTextBaseline(VPos.CENTER);
        for (long mark : hasTime ? axis.marks(MARK_PIXELS) : new long[0]) {
            double x = Math.rint(axis.x(mark));
            graphics.fillRect(x, 0, 1, 3);
            graphics.setTextAlign(
                    x < 20 ? TextAlignment.LEFT : x > axis.width() - 20 ? TextAlignment.RIGHT : TextAlignment.CENTER);
            graphics.fillText(Counts.text(mark), x, ruler.getHeight() / 2 + 1);
        }
    }

    private String remark(Series series) {
        if (session.playback().mode() == Mode.EDITING) {
            return "Play, and it is plotted here.";
        } else if (model.isBrokenOff(series)) {
            return "Reading the history was cancelled. Click to resume.";
        }
        return model.plot(series).isPresent() ? "It has no value in these ticks." : "";
    }
}
