package dev.carom.views.internal.files;

import dev.carom.views.internal.session.Document;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.nio.file.Path;
import java.util.Optional;

/** Notices when another program changes or removes the open file. A level is left to {@link LevelReloader}. */
final class FileWatcher {
    private final Session session;
    private final OpenFile openFile;
    private final Opener opener;
    private boolean isLooking;

    /** The last change that was acted on. Unless it was also read or overruled, Save asks before replacing it. */
    private Optional<FileStamp> noticed = Optional.empty();

    FileWatcher(Session session, OpenFile openFile, Opener opener) {
        this.session = session;
        this.openFile = openFile;
        this.opener = opener;
    }

    /** Looks at the file in the writers' queue, so that the window's own save is never taken for somebody else's. */
    void check() {
        SceneOrigin origin = openFile.origin();
        if (isLooking
                || origin.source().isEmpty()
                || !session.playback().mode().hasDocument()
                || LevelReloader.levelOf(session.document().authored())
                        .equals(origin.source().map(Path::normalize))) {
            return;
        }
        isLooking = true;
        Path file = origin.source().get();
        session.work()
                .writeQuietly(
                        () -> FileStamp.of(file),
                        found -> {
                            isLooking = false;
                            if (found.equals(openFile.stamp()) || !origin.equals(openFile.origin())) {
                                noticed = Optional.empty();
                            } else if (!noticed.equals(Optional.of(found))) {
                                changed(file, found);
                            }
                        },
                        failure -> isLooking = false);
    }

    private void changed(Path file, FileStamp found) {
        if (session.questions().current() != null) {
            return;
        }
        noticed = Optional.of(found);
        Document document = session.document();
        if (found.equals(FileStamp.MISSING)) {
            document.markUnsaved();
            session.notices().warn(file.getFileName() + " is no longer on disk. Save to keep the scene.");
        } else if (!document.isSceneModified() && session.playback().mode() == Mode.EDITING) {
            opener.reload(file);
        } else {
            session.questions()
                    .ask(Question.of(
                            file.getFileName() + " has changed on disk",
                            document.isSceneModified()
                                    ? "Reading it again drops your unsaved edits."
                                    : "Reading it again stops the run.",
                            new Question.Answer("Keep Mine", () -> overrule(found)),
                            new Question.Answer("Read Again", () -> opener.reload(file)),
                            new Question.Answer("Cancel", document::markUnsaved)));
        }
    }

    private void overrule(FileStamp theirs) {
        openFile.set(openFile.origin(), theirs);
        session.document().markUnsaved();
    }
}
