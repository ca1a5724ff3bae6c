package dev.carom.views.internal.files;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.Target;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.levels.Levels;
import dev.carom.scene.internal.levels.godot.LevelUpdate;
import dev.carom.scene.internal.levels.merge.LevelChange;
import dev.carom.views.internal.session.Document;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Save to Level: shows what writing the edits into the Godot level would do, and then does it. */
final class LevelSaver {
    private final Session session;
    private final OpenFile openFile;
    private final LevelReloader reloader;

    /** One attempt, on the scene as it was when it began. */
    private record Request(Scene scene, Optional<Target> shown, Path level, Runnable next) {
        String name() {
            return String.valueOf(level.getFileName());
        }
    }

    LevelSaver(Session session, OpenFile openFile, LevelReloader reloader) {
        this.session = session;
        this.openFile = openFile;
        this.reloader = reloader;
    }

    static boolean isFromGodot(Scene scene) {
        return LevelReloader.levelOf(scene).filter(Levels::isGodot).isPresent();
    }

    /** Saves, and goes on only if that worked. */
    void save(Runnable next) {
        Scene scene = session.document().authored();
        LevelReloader.levelOf(scene)
                .ifPresent(level -> plan(
                        new Request(scene, session.playback().target(), level, next),
                        new LevelUpdate.Options(false, false)));
    }

    private void plan(Request request, LevelUpdate.Options options) {
        session.work()
                .start(
                        "Comparing with " + request.name(),
                        job -> Levels.update(request.scene, request.level, options),
                        update -> {
                            if (!request.shown.equals(session.playback().target())) {
                                return;
                            } else if (!request.scene.equals(session.document().authored())) {
                                save(request.next);
                            } else if (update.changes().isEmpty()) {
                                session.notices().info(request.name() + " already has every edit.");
                                written(request, update);
                            } else {
                                ask(request, options, update);
                            }
                        },
                        failure -> fail(request, failure));
    }

    private void ask(Request request, LevelUpdate.Options options, LevelUpdate update) {
        long leftOut = update.changes().stream().filter(LevelChange::isLeftOut).count();
        List<Question.Answer> answers = new ArrayList<>();
        answers.add(
                update.changesFile()
                        ? new Question.Answer("Write", () -> write(request, update))
                        : Question.Answer.closing("Close"));
        if (update.leavesArt() || options.withArt()) {
            answers.add(new Question.Answer(
                    options.withArt() ? "Leave the Art" : "Take the Art Along",
                    () -> plan(request, new LevelUpdate.Options(!options.withArt(), options.overwrite()))));
        }
        if (options.overwrite()
                || update.changes().stream().anyMatch(change -> change.kind() == LevelChange.Kind.CONFLICT)) {
            answers.add(new Question.Answer(
                    options.overwrite() ? "Keep the Level’s Changes" : "Use Mine in Conflicts",
                    () -> plan(request, new LevelUpdate.Options(options.withArt(), !options.overwrite()))));
        }
        if (answers.size() > 1 || update.changesFile()) {
            answers.add(Question.Answer.closing("Cancel"));
        }
        String text = (leftOut == 0 ? "" : Counts.text(leftOut, "edit stays", "edits stay") + " in the scene only. ")
                + (options.overwrite() ? "Your edits replace the level’s changes to the same things. " : "")
                + (update.leavesArt() ? "Art stays where it is. " : "")
                + (update.changesFile() ? "Only the lines below change." : "The file stays as it is.");
        session.questions()
                .ask(new Question(
                        update.changesFile()
                                ? "Save to " + request.name() + "?"
                                : "Nothing can be saved to " + request.name(),
                        text,
                        Stream.concat(update.changes().stream().map(LevelChange::toString), update.diff().stream())
                                .toList(),
                        answers));
    }

    private void write(Request request, LevelUpdate update) {
        session.work()
                .write(
                        "Saving " + request.name(),
                        job -> {
                            update.write();
                            return update;
                        },
                        done -> {
                            if (request.shown.equals(session.playback().target())) {
                                session.notices().info("Saved the edits to " + request.name() + ".");
                                written(request, update);
                            }
                        },
                        failure -> fail(request, failure));
    }

    /** A scene file of its own has yet to learn what was written, and edits that were left out are in no file. */
    private void written(Request request, LevelUpdate update) {
        Document document = session.document();
        document.relink(update.link());
        if (openFile.origin().saveTo().isEmpty() && update.changes().stream().noneMatch(LevelChange::isLeftOut)) {
            document.markSaved(request.scene);
        } else if (update.changesFile()) {
            document.markUnsaved();
        }
        reloader.noteOwnWrite();
        request.next.run();
    }

    private void fail(Request request, Throwable failure) {
        session.questions()
                .ask(Question.report(
                        "Could not save to " + request.name(),
                        ErrorText.describe(failure) + "\n\nNothing on disk was changed, and your edits are still here.",
                        List.of()));
    }
}
