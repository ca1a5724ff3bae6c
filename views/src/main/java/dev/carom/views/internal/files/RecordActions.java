package dev.carom.views.internal.files;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.recording.WorkspaceChunk;
import dev.carom.scene.internal.Workspace;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.Playback;
import dev.carom.views.internal.session.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** Starts and ends the recording of a run. */
final class RecordActions {

    private final Session session;
    private final Playback playback;

    private final OpenFile openFile;

    RecordActions(Session session, OpenFile openFile) {
        this.session = session;
        this.openFile = openFile;
        playback = session.playback();
    }

    void install(Actions actions) {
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
                addWorkspace(session.feed().frame().status());
            }
        });
        session.feed().frameProperty().addListener((source, old, frame) -> {
            if (!old.status().recording().isEmpty()
                    && frame.status().recording().isEmpty()
                    && playback.target().isPresent()) {
                addWorkspace(old.status());
            }
        });
        ObservableValue<Boolean> canRecord = Bindings.createBooleanBinding(
                () -> !isRecording.getValue() && (playback.mode().hasSimulation() || isFollowed.getValue()),
                isRecording,
                isFollowed,
                playback.modeProperty());
        // A game that is followed is recorded already, and Record only copies that.
        ObservableValue<Boolean> canRound = Bindings.createBooleanBinding(
                () -> canRecord.getValue() && !isFollowed.getValue(), canRecord, isFollowed);
        actions.add(Action.of("Record…", () -> choose(false))
                .icon(Feather.DISC)
                .enabledWhen(canRecord)
                .in(MenuGroup.FILE_RECORDING));
        actions.add(Action.of("Record with Light Detail…", () -> choose(true))
                .enabledWhen(canRound)
                .in(MenuGroup.FILE_RECORDING));
        actions.add(Action.of("Stop Recording", () -> playback.send(new Command.StopRecording()))
                .enabledWhen(isRecording)
                .in(MenuGroup.FILE_RECORDING));
    }

    private void choose(boolean isLight) {
        ReplacePrompt.choose(
                session,
                "Record To",
                openFile.origin().name(),
                RecordingSaver.RECORDINGS,
                OutputKind.RECORDING,
                file -> playback.send(new Command.StartRecording(file, isLight)));
    }

    /** Gives a recording that has just ended the bookmarks of its ticks. */
    private void addWorkspace(RunStatus status) {
        Path file = Path.of(status.recording());
        Workspace workspace = session.document()
                .workspace()
                .within(
                        0,
                        status.lastTick(),
                        status.runs().last(),
                        status.runs().last());
        session.work()
                .writeQuietly(
                        () -> {
                            if (Files.isRegularFile(file) && Files.size(file) > 0) {
                                WorkspaceChunk.append(file, workspace);
                            }
                            return file;
                        },
                        done -> {},
                        failure -> session.notices().error(ErrorText.describe(failure)));
    }
}
