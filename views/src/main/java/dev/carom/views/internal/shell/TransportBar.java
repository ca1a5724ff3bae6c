package dev.carom.views.internal.shell;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Menus;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.edit.EditSummary;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Playback;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Stop, back, play, step and speed, and the marks that tell editing from playing. */
final class TransportBar {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0);
    private static final List<String> SPEED_NAMES = List.of("×¼", "×½", "×1", "×2", "×4");

    private final Session session;
    private final Playback playback;
    private final Actions actions;

    private TransportBar(Session session, Actions actions) {
        this.session = session;
        this.actions = actions;
        playback = session.playback();
    }

    static void install(Session session, Actions actions, Layout layout) {
        TransportBar bar = new TransportBar(session, actions);
        bar.addTransport(layout);
        layout.addToTransport(bar.liveButton());
        layout.addToTransport(bar.speedButton());
        layout.addToTransport(RunChooser.create(session, actions));
        layout.addBesideMenus(bar.badge());
        layout.addToTransport(bar.soundButton());
        session.playback().modeProperty().subscribe(now -> {
            for (Mode mode : Mode.values()) {
                PseudoClass state = PseudoClass.getPseudoClass(mode.name().toLowerCase(Locale.ROOT));
                layout.root().pseudoClassStateChanged(state, mode == now);
            }
        });
    }

    private void addTransport(Layout layout) {
        ObservableValue<RunStatus> status = session.feed().frameProperty().map(Frame::status);
        Action play = add(Action.of("Play", playback::playOrPause)
                .labelled(playback.runningProperty().map(running -> running ? "Pause" : "Play"))
                .icon(Feather.PLAY)
                .key(KeyCode.SPACE));
        Action step = add(Action.of("Step", () -> playback.send(Command.Transport.STEP))
                .icon(Feather.SKIP_FORWARD)
                .key(KeyCode.PERIOD)
                .help("Advances by one tick."));
        Action back = add(Action.of("Step Back", () -> playback.send(Command.Transport.STEP_BACK))
                .icon(Feather.SKIP_BACK)
                .key(KeyCode.COMMA)
                .enabledWhen(status.map(now -> now.tick() > now.firstTick())));
        Action stop = add(Action.of("Stop", this::stop)
                .icon(Feather.SQUARE)
                .key(KeyCode.SPACE, KeyCombination.SHIFT_DOWN)
                .help("Ends the run and goes back to editing.")
                .enabledWhen(playback.modeProperty().map(Mode::isRun)));
        ButtonBase playButton = Buttons.labelled(play);
        playback.runningProperty()
                .subscribe(running -> playButton.setGraphic(new FontIcon(running ? Feather.PAUSE : Feather.PLAY)));
        layout.addToTransport(Buttons.icon(stop), Buttons.icon(back), playButton, Buttons.icon(step));
    }

    private Action add(Action action) {
        return actions.add(action.in(MenuGroup.SIMULATION_TRANSPORT));
    }

    private void stop() {
        if (!session.document().hasRunEdits()) {
            playback.stop(false);
            return;
        }
        if (playback.runningProperty().get()) {
            playback.send(Command.Transport.PAUSE);
        }
        session.questions()
                .ask(Question.of(
                        "Keep the edits made while playing?",
                        EditSummary.between(
                                        session.document().authored(),
                                        session.document().scene())
                                + " If you keep the edits, they become one undo step.",
                        new Question.Answer("Keep Edits", () -> playback.stop(true)),
                        new Question.Answer("Discard", () -> playback.stop(false)),
                        Question.Answer.closing("Cancel")));
    }

    private Node soundButton() {
        Action sound = Action.toggle("Sound", playback.soundProperty())
                .icon(Feather.VOLUME_X)
                .help(
                        "Plays the impacts of bodies that have an ImpactSound, as heard from the camera. Seeking is silent.")
                .enabledWhen(playback.modeProperty().map(Mode::hasDocument));
        ButtonBase button = Buttons.icon(actions.add(sound.in(MenuGroup.SIMULATION_OPTIONS)));
        playback.soundProperty()
                .subscribe(isOn -> button.setGraphic(new FontIcon(isOn ? Feather.VOLUME_2 : Feather.VOLUME_X)));
        return button;
    }

    private Node speedButton() {
        MenuButton button = Buttons.menu("speed", "", List.of());
        Buttons.explain(button, () -> "Playback speed. It never changes a result.");
        button.textProperty().bind(playback.speedProperty().map(TransportBar::nameOf));
        for (double speed : SPEEDS) {
            Action choice = Action.choice(nameOf(speed), playback.speedProperty(), speed);
            button.getItems().add(Menus.item(actions.add(choice.in(MenuGroup.SIMULATION_TRANSPORT, "Speed"))));
        }
        actions.add(speedStep("Slower", -1, KeyCode.OPEN_BRACKET));
        actions.add(speedStep("Faster", 1, KeyCode.CLOSE_BRACKET));
        return button;
    }

    private static String nameOf(double speed) {
        return SPEEDS.contains(speed) ? SPEED_NAMES.get(SPEEDS.indexOf(speed)) : "×" + speed;
    }

    private Action speedStep(String name, int direction, KeyCode key) {
        ObjectProperty<Double> speed = playback.speedProperty();
        return Action.of(name, () -> speed.set(SPEEDS.get(SPEEDS.indexOf(speed.get()) + direction)))
                .enabledWhen(speed.map(now -> {
                    int next = SPEEDS.indexOf(now) + direction;
                    return next >= 0 && next < SPEEDS.size();
                }))
                .key(key)
                .in(MenuGroup.SIMULATION_TRANSPORT, "Speed");
    }

    private Node badge() {
        Label badge = new Label();
        badge.setId("mode");
        badge.setMinWidth(Region.USE_PREF_SIZE);
        badge.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> describe(
                                playback.mode(), session.feed().frame().status().source()),
                        playback.modeProperty(),
                        session.feed().frameProperty()));
        return badge;
    }

    private Node liveButton() {
        ObservableValue<SourceStatus> source =
                session.feed().frameProperty().map(frame -> frame.status().source());
        Action live = add(Action.of("Go Live", () -> playback.send(Command.Transport.GO_LIVE))
                .icon(Feather.RADIO)
                .key(KeyCode.L, KeyCombination.SHIFT_DOWN)
                .help("Goes to the newest tick of the game or the growing recording, and keeps to it.")
                .enabledWhen(source.map(now ->
                        now.state().isFollowed() && (!now.isLive() || now.state() == SourceStatus.State.PAUSED))));
        ButtonBase button = Buttons.icon(live);
        Nodes.showWhen(button, source.map(now -> now.state().isFollowed()));
        return button;
    }

    private static String describe(Mode mode, SourceStatus source) {
        return switch (source.state()) {
            case WAITING -> "Waiting for a game";
            case RUNNING -> source.isLive() ? "Live" : "In the past  ·  the game runs on";
            case PAUSED -> "The game is paused";
            case DISCONNECTED -> "Disconnected  ·  still listening";
            case GROWING -> source.isLive() ? "Live  ·  the file is growing" : "In the past  ·  the file is growing";
            case NONE, IDLE ->
                switch (mode) {
                    case EDITING -> "Editing";
                    case PLAYING -> "Playing  ·  Stop offers to keep edits";
                    case PAUSED -> "Paused  ·  Stop offers to keep edits";
                    case RECORDING -> "Recording  ·  read-only";
                    case ATTACHED, REMOTE -> "Attached to a game";
                };
        };
    }
}
