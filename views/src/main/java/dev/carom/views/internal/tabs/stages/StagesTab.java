package dev.carom.views.internal.tabs.stages;

import dev.carom.debug.internal.Command;
import dev.carom.math.Aabb;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Steps through a tick's stages: their list at the left, and the chosen one's words and numbers at the right. */
public final class StagesTab {
    private static final Duration PACE = Duration.millis(500);

    private final Session session;
    private final Viewport viewport;
    private final TabPage page;
    private final StagesModel model;

    private StagesTab(Workbench workbench) {
        session = workbench.session();
        viewport = workbench.viewport();
        page = new TabPage(workbench, "Stages");
        model = new StagesModel(session);
    }

    public static void install(Workbench workbench) {
        StagesTab tab = new StagesTab(workbench);
        Action back = Action.of("Previous Stage", () -> tab.turn(tab.model::back))
                .icon(Feather.CHEVRON_LEFT)
                .shortcut(KeyCode.COMMA);
        Action forward = Action.of("Next Stage", () -> tab.turn(tab.model::forward))
                .icon(Feather.CHEVRON_RIGHT)
                .shortcut(KeyCode.PERIOD)
                .help("After the result comes the next tick.");
        Stream.of(back, forward).forEach(action -> workbench.actions().add(action.in(MenuGroup.SIMULATION_DEBUG)));
        tab.page.fill(() -> tab.content(back, forward));
    }

    /** The first press only brings the stages into sight. */
    private void turn(Runnable move) {
        if (page.shown().getValue() && model.tick.get().isPresent()) {
            move.run();
        } else {
            page.show();
            if (session.playback().runningProperty().get()) {
                session.playback().send(Command.Transport.PAUSE);
            }
        }
    }

    private Node content(Action back, Action forward) {
        page.refresh(PACE, model::refresh).alsoOn(session.playback().runningProperty());
        Stream.of(page.shown(), model.stage, model.tick)
                .forEach(news -> news.addListener((source, old, now) -> draw()));
        StageTables tables = new StageTables();
        model.tick.subscribe(tick -> tick.ifPresent(tables::show));
        Label story = new Label();
        story.setId("stage-story");
        story.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> model.tick.get().map(model.stage.get()::story).orElse(""), model.tick, model.stage));
        Label whose = TabToolbars.note("");
        whose.setMinWidth(Region.USE_PREF_SIZE);
        whose.textProperty()
                .bind(model.tick.map(tick -> tick.map(now -> now.name() + " in tick " + Counts.text(now.tick()))
                        .orElse("")));
        BorderPane detail = new BorderPane();
        detail.setTop(TabToolbars.of(
                Buttons.icon(back),
                Buttons.icon(forward),
                story,
                TabToolbars.spring(),
                whose,
                Buttons.icon("Frame the Cells", Feather.CROSSHAIR, this::frame)));
        detail.centerProperty().bind(model.stage.map(tables::of));
        VBox list = new VBox(Stream.of(TickStage.values()).map(this::button).toArray(Node[]::new));
        list.getStyleClass().add("stage-list");
        BorderPane stages = new BorderPane(detail, null, null, null, list);
        stages.visibleProperty().bind(model.tick.map(Optional::isPresent));
        Label hint = TabToolbars.note("");
        hint.textProperty().bind(model.hint);
        hint.visibleProperty().bind(stages.visibleProperty().not());
        return new StackPane(stages, hint);
    }

    private Node button(TickStage stage) {
        ButtonBase button = Buttons.labelled(Action.choice(stage.title, model.stage, stage));
        button.setId("stage-" + button.getId() + "-button");
        button.setMaxWidth(Double.MAX_VALUE);
        Label figure = TabToolbars.note("");
        figure.setMouseTransparent(true);
        figure.textProperty()
                .bind(model.tick.map(tick -> tick.map(stage::figure).orElse("")));
        return Nodes.showWhen(
                new StackPane(button, figure),
                model.tick.map(tick -> model.stages().contains(stage)));
    }

    private void frame() {
        model.tick.get().ifPresent(tick -> viewport.frame(tick.cells().stream().reduce(tick.reach(), Aabb::union)));
    }

    private void draw() {
        viewport.setDebugDraw(
                this,
                model.tick
                        .get()
                        .filter(tick -> page.shown().getValue())
                        .map(tick -> StageDrawing.of(
                                model.stage.get(), tick, session.feed().frame()))
                        .orElse(DebugDraw.EMPTY));
    }
}
