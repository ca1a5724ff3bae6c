package dev.carom.views.internal.files;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.debug.internal.listen.ListenAddress;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.io.IOException;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** Listens for games, compares two runs, and makes a scene of a tick. */
final class StreamActions {
    private static final FileChoosers.Kind RECORDINGS = FileChoosers.Kind.of("Recordings", ".carom-rec", ".jsonl");

    private final Session session;
    private final OpenFile openFile;
    private final Opener opener;
    private final Saver saver;

    StreamActions(Session session, OpenFile openFile, Opener opener, Saver saver) {
        this.session = session;
        this.openFile = openFile;
        this.opener = opener;
        this.saver = saver;
    }

    void addTo(Actions actions) {
        ObservableValue<RunStatus> status = session.feed().frameProperty().map(Frame::status);
        actions.add(Action.of("Listen for a Game", () -> saver.whenSafe(() -> listen(ListenAddress.DEFAULT_PORT)))
                .icon(Feather.RADIO)
                .help("Waits for games in other processes, on port " + ListenAddress.DEFAULT_PORT + " of this machine.")
                .enabledWhen(status.map(now -> !now.source().state().isListening()))
                .in(MenuGroup.FILE_OPEN));
        actions.add(Action.of("Compare With…", this::chooseSecond)
                .help("Shows another recording as ghosts, and finds the first tick at which the two differ.")
                .enabledWhen(session.playback().modeProperty().map(mode -> !mode.hasSimulation()))
                .in(MenuGroup.FILE_RECORDING));
        actions.add(Action.of("Open This Tick as a Scene", () -> saver.whenSafe(this::openTick))
                .help(
                        "Makes a new scene with everything where it is in the tick in view, to fix and to play in Carom's engine.")
                .enabledWhen(status.map(now ->
                        now.mode() != RunStatus.Mode.EDITING && now.source().state() != SourceStatus.State.WAITING))
                .in(MenuGroup.FILE_RECORDING));
    }

    private void listen(int port) {
        try {
            opener.show(LoadedContent.of(new GameListener(ListenAddress.loopback(port))));
        } catch (IOException e) {
            session.questions()
                    .ask(Question.of(
                            "Cannot listen for games",
                            e.getMessage() + ". A game finds another port in the environment variable CAROM_PORT.",
                            new Question.Answer("Use a Free Port", () -> listen(0)),
                            Question.Answer.closing("Cancel")));
        }
    }

    private void chooseSecond() {
        session.choosers()
                .open("Compare With", List.of(RECORDINGS))
                .ifPresent(file -> session.playback().send(new Command.CompareWith(file)));
    }

    /** A game's ticks are in a temporary file, which goes when the window stops listening. */
    private void openTick() {
        RunStatus status = session.feed().frame().status();
        if (!status.source().state().isListening() || !status.recording().isEmpty()) {
            loadTick();
            return;
        }
        session.questions()
                .ask(Question.of(
                        "Stop listening?",
                        "The scene takes the place of the game's ticks. To keep those, use File ▸ Record… first.",
                        new Question.Answer("Open the Scene", this::loadTick),
                        Question.Answer.closing("Cancel")));
    }

    private void loadTick() {
        String name =
                openFile.origin().name() + " at tick " + session.feed().frame().tick();
        session.playback()
                .target()
                .map(target -> target.ask().scene())
                .ifPresent(asked ->
                        opener.load(name, job -> LoadedContent.of(SceneOrigin.named(name), asked.get()), content -> {
                            opener.show(content);
                            session.document().markUnsaved();
                        }));
    }
}
