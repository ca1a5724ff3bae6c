package dev.carom.views.internal.files;

import dev.carom.debug.internal.ErrorText;
import dev.carom.scene.Samples;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.Workspace;
import dev.carom.scene.internal.levels.LevelArt;
import dev.carom.views.internal.session.Document;
import dev.carom.views.internal.session.Job;
import dev.carom.views.internal.session.JobRunner;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens scenes, levels, recordings and samples. Whatever goes wrong, the open scene stays as it was. */
public final class Opener {
    private final Session session;
    private final OpenFile openFile;
    private final Saver saver;
    private final ImportReport report = new ImportReport();
    private Consumer<LoadedContent.Opening> onOpened = opening -> {};
    private @Nullable Job loading;

    Opener(Session session, OpenFile openFile, Saver saver) {
        this.session = session;
        this.openFile = openFile;
        this.saver = saver;
    }

    /** Runs something whenever another scene is shown, but not when the same one is read again. */
    public void setOnOpened(Consumer<LoadedContent.Opening> listener) {
        onOpened = listener;
    }

    public void newScene() {
        saver.whenSafe(() -> show(LoadedContent.of(SceneOrigin.named("untitled"), Scene.EMPTY)));
    }

    void open(Path file) {
        saver.whenSafe(() -> load(String.valueOf(file.getFileName()), job -> LoadedContent.read(file), this::show));
    }

    public void playSample(String name) {
        saver.whenSafe(
                () -> load(name, job -> LoadedContent.of(SceneOrigin.named(name), Samples.open(name)), this::play));
    }

    /** Shows something in place of what is open, without asking. */
    public void show(LoadedContent content) {
        replace(content);
        session.visibility().hiddenLayersProperty().set(0);
        onOpened.accept(content.opening());
        report.showIfItMatters();
        if (!content.report().isEmpty() && content.scene().entries().stream().allMatch(LevelArt::is)) {
            // The report says why there are no colliders.
            report.show();
        }
    }

    /** Shows something, and starts it if anything in it would move. */
    public void play(LoadedContent content) {
        show(content);
        if (content.isLively()) {
            session.playback().playOrPause();
            session.notices().info("The scene is playing. Space pauses it, and Shift+Space stops it for editing.");
        }
    }

    /** Shows progress until a reading that is under way has finished, and then plays what it gave. */
    public void playWhenRead(String name, Future<LoadedContent> reading) {
        load(name, job -> reading.get(), this::play);
    }

    /** Reads the open file again, dropping any edits. */
    void reload(Path file) {
        load(String.valueOf(file.getFileName()), job -> LoadedContent.read(file), content -> {
            Document document = session.document();
            Workspace mine = document.workspace();
            boolean keepsMine = !document.isWorkspaceSaved();
            replace(content);
            if (keepsMine) {
                document.workspaceProperty().set(mine);
            }
            session.notices().info(file.getFileName() + " changed on disk and was read again.");
        });
    }

    public ImportReport report() {
        return report;
    }

    void load(String name, JobRunner.Task<LoadedContent> read, Consumer<LoadedContent> use) {
        cancelLoading();
        Scene agreedToLose = session.document().scene();

        Consumer<LoadedContent> done = content -> {
            if (session.document().scene().equals(agreedToLose)
                    || !session.document().isModified()) {
                use.accept(content);
            } else {
                saver.whenSafe(() -> use.accept(content));
            }
        };
        loading = session.work().start("Opening " + name, read, done, failure -> refuse(name, failure));
    }

    void refuse(String name, Throwable failure) {
        session.questions()
                .ask(Question.report(
                        "Could not open " + name,
                        ErrorText.describe(failure) + "\n\nThe open scene is as it was.",
                        List.of()));
    }

    private void replace(LoadedContent content) {
        cancelLoading();
        session.notices().clear();
        session.playback().show(content.start(), content.scene());
        openFile.set(content.origin(), content.stamp());
        session.document()
                .markSaved(content.workspace(), content.origin().saveTo().isPresent());
        session.document().workspaceProperty().set(content.workspace());
        report.set(content.report());
    }

    private void cancelLoading() {
        if (loading != null) {
            session.work().cancel(loading);
            loading = null;
        }
    }
}
