package dev.carom.views.internal.tabs.timeline;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.physics.PhysicsConfig;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.form.NumberText;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.form.TextBox;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;

/** The timeline: the tick as a field, the ruler, the history's size, and the actions that jump through time. */
public final class TimelineBar {
    private static final Duration PACE = Duration.millis(250);

    private final Session session;
    private final TimelineModel model;
    private final TimelineRuler ruler;
    private final TextBox tick;
    private final Label seconds = TabToolbars.note("");
    private final Label extent = TabToolbars.note("");
    private final ObservableValue<RunStatus> status;

    private TimelineBar(Workbench workbench) {
        session = workbench.session();
        model = new TimelineModel(session);
        ruler = new TimelineRuler(model, workbench.viewport().options().palette());
        tick = new TextBox(this::goTo, problem -> problem.ifPresent(session.notices()::warn));
        status = session.feed().frameProperty().map(Frame::status);
    }

    public static TimelineModel install(Workbench workbench) {
        TimelineBar bar = new TimelineBar(workbench);
        bar.addActions(workbench.actions());
        workbench.slots().setTimeline(bar.node());
        RunCards.install(workbench, bar.model);
        return bar.model;
    }

    private Node node() {
        Label title = TabToolbars.note("Tick");
        tick.setId("tick");
        tick.disableProperty().bind(status.map(now -> !model.hasHistory()));
        seconds.setId("seconds");
        extent.setId("history");
        Buttons.explain(
                extent,
                () -> "The history that can be scrubbed, and its memory. At its budget it keeps fewer snapshots, so"
                        + " that going back takes longer. The wheel zooms the timeline.");
        HBox.setHgrow(ruler, Priority.ALWAYS);
        HBox bar = new HBox(title, tick, seconds, ruler, extent);
        bar.setId("timeline");
        session.feed().frameProperty().addListener((source, old, frame) -> ruler.update());
        Refresher unused = new Refresher(session, new SimpleBooleanProperty(true), PACE, this::refresh);
        return bar;
    }

    private void refresh() {
        model.measure();
        Frame frame = session.feed().frame();
        tick.show(Counts.text(frame.tick()));
        seconds.setText(DataColumn.fixed(
                        frame.tick() / frame.singleton(PhysicsConfig.class).tickRate(), 2) + " s");
        extent.setText(model.extent());
    }

    private Optional<String> goTo(String typed) {
        RunStatus now = model.status();
        try {
            double wanted = NumberText.parse(typed, true).doubleValue();
            if (wanted < now.firstTick() || wanted > now.lastTick()) {
                return Optional.of("The history holds ticks " + Counts.text(now.firstTick()) + " to "
                        + Counts.text(now.lastTick()) + ".");
            }
            model.seek((long) wanted);
            return Optional.empty();
        } catch (IllegalArgumentException refusal) {
            return Optional.of("Go to tick: " + refusal.getMessage() + ".");
        }
    }

    private void addActions(Actions actions) {
        ObservableValue<Boolean> hasPast = status.map(now -> now.tick() > now.firstTick());
        ObservableValue<Boolean> hasFuture = status.map(now -> now.tick() < now.lastTick());
        Stream.of(
                        Action.of("Go to First Tick", () -> model.seek(Long.MIN_VALUE))
                                .key(KeyCode.HOME, KeyCombination.SHIFT_DOWN)
                                .enabledWhen(hasPast),
                        Action.of("Go to Last Tick", () -> model.seek(Long.MAX_VALUE))
                                .key(KeyCode.END, KeyCombination.SHIFT_DOWN)
                                .enabledWhen(hasFuture),
                        Action.of("Go to Tick…", tick::requestFocus)
                                .shortcut(KeyCode.T)
                                .enabledWhen(status.map(now -> model.hasHistory())),
                        Action.of("Previous Mark", () -> jump(-1, "earlier"))
                                .key(KeyCode.COMMA, KeyCombination.SHIFT_DOWN)
                                .enabledWhen(hasPast),
                        Action.of("Next Mark", () -> jump(1, "later"))
                                .key(KeyCode.PERIOD, KeyCombination.SHIFT_DOWN)
                                .enabledWhen(hasFuture),
                        Action.of("Cancel Seek", () -> session.playback().send(Command.Transport.PAUSE))
                                .key(KeyCode.ESCAPE)
                                .enabledWhen(status.map(now -> now.mode() == RunStatus.Mode.SEEKING)))
                .forEach(action -> actions.add(action.in(MenuGroup.SIMULATION_TIME)));
    }

    private void jump(int direction, String side) {
        model.nextMark(direction)
                .ifPresentOrElse(model::seek, () -> session.notices().info("The timeline has no " + side + " mark."));
    }
}
