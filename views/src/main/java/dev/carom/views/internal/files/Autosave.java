package dev.carom.views.internal.files;

import dev.carom.debug.internal.ErrorText;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Keeps a draft of unsaved work on disk, and offers the drafts that a crashed editor left behind. */
final class Autosave {
    /** After writing, rest this many times as long, so that a huge scene takes a tenth of a core at most. */
    private static final int REST_FACTOR = 9;

    /** A disk that was full may have room again. */
    private static final long RETRY_NANOS = 10_000_000_000L;

    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final Session session;
    private final OpenFile openFile;
    private final Opener opener;
    private final Saver saver;
    private final Path folder;
    private final AutosaveFile draft;
    private @Nullable Scene drafted;
    private boolean isWriting;
    private boolean hasFailed;
    private boolean hasWarned;
    private long restUntil = System.nanoTime();

    Autosave(Session session, OpenFile openFile, Opener opener, Saver saver) {
        this.session = session;
        this.openFile = openFile;
        this.opener = opener;
        this.saver = saver;
        folder = session.settings().folder().resolve("recovery");
        draft = AutosaveFile.fresh(folder);
    }

    /** Brings the draft up to date, if it is time. */
    void check() {
        Scene scene = session.document()
                .workspace()
                .putInto(session.document().committedProperty().get());
        if (!session.document().isModified() || !session.playback().mode().hasDocument()) {
            discard();
        } else if (!isWriting && (hasFailed || !scene.equals(drafted)) && System.nanoTime() - restUntil >= 0) {
            write(scene, () -> {});
        }
    }

    /** Removes the draft, because the work was saved or given up. */
    void discard() {
        if (drafted != null) {
            drafted = null;
            delete(draft);
        }
    }

    void offerRecovery() {
        session.work()
                .writeQuietly(
                        () -> AutosaveFile.abandoned(folder).stream()
                                .findFirst()
                                .map(this::question),
                        found -> found.ifPresent(session.questions()::ask),
                        this::warn);
    }

    private Question question(AutosaveFile left) {
        Runnable drop = () -> {
            delete(left);
            offerRecovery();
        };
        return Question.of(
                "Recover the unsaved edits to “" + left.origin().name() + "”?",
                "Carom ended on " + WHEN.format(left.writtenAt()) + " before they were saved.",
                new Question.Answer("Recover", () -> saver.whenSafe(() -> recover(left))),
                new Question.Answer("Discard", drop),
                Question.Answer.closing("Later"));
    }

    private void recover(AutosaveFile left) {
        opener.load(
                "the unsaved edits",
                job -> LoadedContent.of(
                        left.origin(), SceneFiles.open(left.scene()).scene()),
                content -> {
                    opener.show(content);
                    session.document().markUnsaved();
                    write(content.workspace().putInto(content.scene()), () -> delete(left));
                });
    }

    private void write(Scene scene, Runnable next) {
        SceneOrigin origin = openFile.origin();
        FileStamp stamp = openFile.stamp();
        long start = System.nanoTime();
        isWriting = true;
        hasFailed = false;
        drafted = scene;
        session.work()
                .writeQuietly(
                        () -> {
                            draft.write(scene, origin, stamp);
                            return System.nanoTime();
                        },
                        end -> {
                            isWriting = false;
                            restUntil = end + REST_FACTOR * (end - start);
                            next.run();
                        },
                        failure -> {
                            isWriting = false;
                            hasFailed = true;
                            restUntil = System.nanoTime() + RETRY_NANOS;
                            warn(failure);
                        });
    }

    private void delete(AutosaveFile unwanted) {
        session.work().writeQuietly(unwanted::delete, deleted -> {}, this::warn);
    }

    private void warn(Throwable failure) {
        if (!hasWarned) {
            hasWarned = true;
            session.notices().warn("Autosave is not working: " + ErrorText.describe(failure));
        }
    }
}
