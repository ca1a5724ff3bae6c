package dev.carom.views.internal.files;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.Target;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Asks before an output replaces a file of another kind, or a level that Carom did not write. */
final class ReplacePrompt {
    private ReplacePrompt() {}

    /** Asks for a file until there is one that may be written, and hands it over. The suggested name lacks its ending. */
    static void choose(
            Session session,
            String title,
            String name,
            FileChoosers.Kind kind,
            OutputKind output,
            Consumer<Path> write) {
        session.choosers()
                .save(title, name + kind.endings().get(0), kind)
                .ifPresent(chosen -> FileExtensions.settle(
                        chosen,
                        kind,
                        session.questions(),
                        file -> confirm(
                                session,
                                file,
                                output,
                                () -> write.accept(file),
                                () -> choose(session, title, name, kind, output, write))));
    }

    /** Runs {@code write} if nothing would be lost or the user agrees. Enter, the first answer, destroys nothing. */
    static void confirm(Session session, Path file, OutputKind kind, Runnable write, Runnable chooseAgain) {
        if (!Files.exists(file)) {
            write.run();
            return;
        }
        Optional<Target> shown = session.playback().target();
        Runnable writeIfStillShown = () -> {
            if (shown.equals(session.playback().target())) {
                write.run();
            } else {
                session.notices().warn(file.getFileName() + " was not written, because another scene was opened.");
            }
        };
        session.work()
                .write(
                        "Checking " + file.getFileName(),
                        job -> kind.loss(file),
                        loss -> loss.ifPresentOrElse(
                                content -> session.questions()
                                        .ask(Question.of(
                                                "Replace " + file.getFileName() + "?",
                                                "It is " + content + ". All of it would be lost.",
                                                new Question.Answer("Choose Another Name…", chooseAgain),
                                                new Question.Answer("Replace", writeIfStillShown),
                                                Question.Answer.closing("Cancel"))),
                                writeIfStillShown),
                        failure -> session.notices().error(ErrorText.describe(failure)));
    }
}
