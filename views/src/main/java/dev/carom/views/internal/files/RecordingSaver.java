package dev.carom.views.internal.files;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.WorkspaceChunk;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.Workspace;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.TickSpan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Saves ticks as a recording with their bookmarks, and saves the bookmarks of an open recording into it. */
final class RecordingSaver {
    static final FileChoosers.Kind RECORDINGS = FileChoosers.Kind.of("Carom recording", Recording.EXTENSION);

    private final Session session;
    private final OpenFile openFile;

    RecordingSaver(Session session, OpenFile openFile) {
        this.session = session;
        this.openFile = openFile;
    }

    /** A game or a stream has no file that could hold bookmarks, so it is saved as a recording. */
    void save(Runnable next) {
        openFile.origin().saveTo().ifPresentOrElse(file -> append(file, next), () -> saveAs(next));
    }

    void saveAs(Runnable next) {
        RunStatus status = session.feed().frame().status();
        Workspace saved = session.document().workspace();
        saveTicks(new TickSpan(status.firstTick(), status.lastTick()), "", UnaryOperator.identity(), () -> {
            session.document().markSaved(saved, false);
            next.run();
        });
    }

    /** Asks for a file, and writes some ticks to it with the bookmarks among them, as {@code finish} changes those. */
    void saveTicks(TickSpan ticks, String suffix, UnaryOperator<Workspace> finish, Runnable next) {
        RunStatus.Runs runs = session.feed().frame().status().runs();
        Workspace workspace = finish.apply(
                session.document().workspace().within(ticks.from(), ticks.to(), runs.shown(), runs.last()));
        ReplacePrompt.choose(
                session,
                "Save Recording",
                openFile.origin().name() + suffix,
                RECORDINGS,
                OutputKind.RECORDING,
                file -> {
                    List<Path> inUse = Stream.concat(
                                    openFile.origin().source().stream(),
                                    Stream.of(Path.of(
                                            session.feed().frame().status().recording())))
                            .toList();
                    Analyses run = session.playback().target().orElseThrow().ask();
                    session.work()
                            .start(
                                    "Saving " + file.getFileName(),
                                    job -> {
                                        for (Path used : inUse) {
                                            if (Files.exists(file)
                                                    && Files.exists(used)
                                                    && Files.isSameFile(file, used)) {
                                                throw new IOException("That recording is open. Choose another name.");
                                            }
                                        }
                                        WorkspaceChunk.append(
                                                await(run.record(ticks.from(), ticks.to(), file)), workspace);
                                        return file;
                                    },
                                    saved -> {
                                        report(ticks, saved);
                                        next.run();
                                    });
                });
    }

    void report(TickSpan ticks, Path file) {
        session.notices()
                .info("Saved ticks " + Counts.text(ticks.from()) + " to " + Counts.text(ticks.to()) + " as "
                        + file.getFileName() + ".");
    }

    /** Waits for a scan in a job, and stops it if the job is cancelled. */
    static <T> T await(CompletableFuture<T> scan) throws InterruptedException, ExecutionException {
        try {
            return scan.get();
        } finally {
            scan.cancel(false);
        }
    }

    private void append(Path file, Runnable next) {
        Workspace workspace = session.document().workspace();
        FileStamp expected = openFile.stamp();
        Optional<Target> shown = session.playback().target();
        session.work()
                .write(
                        "Saving " + file.getFileName(),
                        job -> {
                            if (!FileStamp.of(file).equals(expected)) {
                                throw new IOException("It has changed on disk since it was opened.");
                            }
                            WorkspaceChunk.append(file, workspace);
                            return FileStamp.of(file);
                        },
                        stamp -> {
                            if (shown.equals(session.playback().target())) {
                                openFile.set(openFile.origin(), stamp);
                                session.document().markSaved(workspace, true);
                                session.notices()
                                        .info("Saved the bookmarks and breakpoints in " + file.getFileName() + ".");
                                next.run();
                            }
                        },
                        failure -> session.questions()
                                .ask(Question.of(
                                        "Could not save " + file.getFileName(),
                                        ErrorText.describe(failure) + "\n\nYour bookmarks are still here.",
                                        new Question.Answer("Save As…", () -> saveAs(next)),
                                        Question.Answer.closing("Close"))));
    }
}
