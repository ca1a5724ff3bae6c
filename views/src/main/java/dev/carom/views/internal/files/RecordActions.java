package dev.carom.views.internal.files;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Playback;
import dev.carom.views.internal.session.Session;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** Starts and ends the recording of a run. */
final class RecordActions {
    private static final FileChoosers.Kind RECORDINGS = FileChoosers.Kind.of("Carom recording", ".carom-rec");

    private RecordActions() {}

    static void install(Session session, OpenFile openFile, Actions actions) {
        Playback playback = session.playback();
        ObservableValue<Boolean> isRecording = session.feed()
                .frameProperty()
                .map(frame -> !frame.status().recording().isEmpty());
        ObservableValue<Boolean> isFollowed = session.feed()
                .frameProperty()
                .map(frame -> frame.status().source().state() != SourceStatus.State.NONE);
        playback.targetProperty().addListener((source, old, target) -> {
            if (old != null && isRecording.getValue()) {
                // A closed run finishes its recording on its own thread, which would not keep the program alive.
                session.work().writeQuietly(old.ended()::get, ended -> {}, failure -> {});
            }
        });

        ObservableValue<Boolean> canRecord = Bindings.createBooleanBinding(
                () -> !isRecording.getValue() && (playback.mode().hasSimulation() || isFollowed.getValue()),
                isFollowed,
                isRecording,
                playback.modeProperty());
        actions.add(Action.of("Record…", () -> choose(session, openFile, false))
                .icon(Feather.DISC)
                .enabledWhen(canRecord)
                .in(MenuGroup.FILE_RECORDING));
        actions.add(Action.of("Record with Light Detail…", () -> choose(session, openFile, true))
                .enabledWhen(canRecord)
                .in(MenuGroup.FILE_RECORDING));
        actions.add(Action.of("Stop Recording", () -> playback.send(new Command.StopRecording()))
                .enabledWhen(isRecording)
                .in(MenuGroup.FILE_RECORDING));
    }

    private static void choose(Session session, OpenFile openFile, boolean isLight) {
        Consumer<Path> start = file -> ReplacePrompt.confirm(
                session,
                file,
                OutputKind.RECORDING,
                () -> session.playback().send(new Command.StartRecording(file, isLight)),
                () -> choose(session, openFile, isLight));
        session.choosers()
                .save(
                        "Record To",
                        openFile.origin().name() + RECORDINGS.endings().get(0),
                        RECORDINGS)
                .ifPresent(chosen -> FileExtensions.settle(chosen, RECORDINGS, session.questions(), start));
    }
}
