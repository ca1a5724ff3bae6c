package dev.carom.views.internal.files;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.Target;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.Workspace;
import dev.carom.views.internal.edit.EditSummary;
import dev.carom.views.internal.session.Document;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Saves the document, and asks before unsaved work is thrown away. */
public final class Saver {
    private static final FileChoosers.Kind SCENES = FileChoosers.Kind.of("Carom scene", SceneFiles.EXTENSION, ".json");

    private final Session session;
    private final Document document;
    private final OpenFile openFile;
    private Consumer<Runnable> saveToLevel = next -> {};
    private final RecordingSaver recordings;

    Saver(Session session, OpenFile openFile, RecordingSaver recordings) {
        this.recordings = recordings;
        this.session = session;
        this.openFile = openFile;
        document = session.document();
    }

    /** Takes what saves the edits to the scene's level, and goes on if that worked. */
    void setLevelSaver(Consumer<Runnable> saver) {
        saveToLevel = saver;
    }

    /** Goes on at once if nothing would be lost, and otherwise when the user has saved or chosen not to. */
    public void whenSafe(Runnable next) {
        if (!document.isModified()) {
            next.run();
            return;
        }
        String text = document.hasRunEdits()
                ? "Saving also keeps the edits made while playing."
                : "They will be lost unless you save them.";
        Runnable saveFirst = () -> {
            session.playback().stop(true);
            // The scene can be edited again while it is being written.
            save(() -> whenSafe(next));
        };
        List<Question.Answer> answers = new ArrayList<>(List.of(
                new Question.Answer("Save", saveFirst),
                new Question.Answer("Don’t Save", next),
                Question.Answer.closing("Cancel")));
        if (LevelSaver.isFromGodot(document.authored())
                && openFile.origin().saveTo().isEmpty()
                && document.isSceneModified()) {
            answers.add(0, new Question.Answer("Save to Level…", () -> {
                session.playback().stop(true);
                saveToLevel.accept(() -> whenSafe(next));
            }));
        }
        session.questions()
                .ask(new Question("Save the changes to “" + openFile.origin().name() + "”?", text, List.of(), answers));
    }

    /** Saves, once the user has said whether the edits of a run belong in the file. */
    void settleRunEditsThen(Consumer<Runnable> saving) {
        Runnable save = () -> saving.accept(() -> {});
        if (!document.hasRunEdits()) {
            save.run();
            return;
        }
        Runnable keepAndSave = () -> {
            session.playback().stop(true);
            save.run();
        };
        session.questions()
                .ask(Question.of(
                        "Save the edits made while playing?",
                        EditSummary.between(document.authored(), document.scene()) + " Saving them ends the run.",
                        new Question.Answer("Stop and Save", keepAndSave),
                        new Question.Answer("Save Without Them", save),
                        Question.Answer.closing("Cancel")));
    }

    /** Saves, and goes on only if that worked. */
    void save(Runnable next) {
        if (!session.playback().mode().hasDocument()) {
            recordings.save(next);
            return;
        }
        openFile.origin()
                .saveTo()
                .ifPresentOrElse(file -> write(file, Optional.of(openFile.stamp()), next), () -> saveAs(next));
    }

    void saveAs(Runnable next) {
        if (!session.playback().mode().hasDocument()) {
            recordings.saveAs(next);
            return;
        }
        session.choosers()
                .save("Save Scene As", openFile.origin().name() + SceneFiles.EXTENSION, SCENES)
                .ifPresent(chosen -> FileExtensions.settle(
                        chosen,
                        SCENES,
                        session.questions(),
                        file -> ReplacePrompt.confirm(
                                session,
                                file,
                                OutputKind.SCENE,
                                () -> write(file, Optional.empty(), next),
                                () -> saveAs(next))));
    }

    /** Writes the file, unless it is no longer in the state that is {@code expected}. */
    private void write(Path file, Optional<FileStamp> expected, Runnable next) {
        Scene scene = document.authored();
        Workspace workspace = document.workspace();
        Optional<Target> shown = session.playback().target();
        session.work()
                .write(
                        "Saving " + file.getFileName(),
                        job -> writeUnlessChanged(workspace.writtenTo(file).putInto(scene), file, expected),
                        written -> {
                            if (written.isEmpty()) {
                                askToOverwrite(file, expected, next);
                            } else if (shown.equals(session.playback().target())) {
                                document.markSaved(workspace, true);
                                saved(scene, file, written.get(), next);
                            }
                        },
                        failure -> reportFailure(file, failure, next));
    }

    private static Optional<FileStamp> writeUnlessChanged(Scene scene, Path file, Optional<FileStamp> expected) {
        FileStamp found = FileStamp.of(file);
        if (!found.equals(FileStamp.MISSING) && !found.equals(expected.orElse(found))) {
            return Optional.empty();
        }
        SceneFiles.save(scene, file);
        return Optional.of(FileStamp.of(file));
    }

    private void saved(Scene scene, Path file, FileStamp stamp, Runnable next) {
        openFile.set(SceneOrigin.of(file, Optional.of(file)), stamp);
        document.markSaved(scene);
        session.notices()
                .info("Saved " + file.getFileName()
                        + (document.hasRunEdits()
                                ? ", without the edits made while playing. Stop offers to keep them."
                                : "."));
        next.run();
    }

    private void askToOverwrite(Path file, Optional<FileStamp> expected, Runnable next) {
        if (!expected.equals(Optional.of(openFile.stamp()))) {
            // The change on disk was this window's own save, which was still under way.
            save(next);
            return;
        }
        session.questions()
                .ask(Question.of(
                        file.getFileName() + " has changed on disk",
                        "Another program wrote it after it was opened here.",
                        new Question.Answer("Save As…", () -> saveAs(next)),
                        new Question.Answer("Overwrite", () -> write(file, Optional.empty(), next)),
                        Question.Answer.closing("Cancel")));
    }

    private void reportFailure(Path file, Throwable failure, Runnable next) {
        session.questions()
                .ask(Question.of(
                        "Could not save " + file.getFileName(),
                        ErrorText.describe(failure) + "\n\nNothing on disk was changed, and your edits are still here.",
                        new Question.Answer("Save As…", () -> saveAs(next)),
                        Question.Answer.closing("Close")));
    }
}
