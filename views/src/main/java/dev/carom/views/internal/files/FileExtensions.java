package dev.carom.views.internal.files;

import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Questions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Gives a chosen file the ending of its kind, which not every platform's dialog does. */
public final class FileExtensions {
    private FileExtensions() {}

    /** Hands over the file to write. The dialog asked only about the name as typed, so a longer one is asked here. */
    public static void settle(Path chosen, FileChoosers.Kind kind, Questions questions, Consumer<Path> write) {
        String name = String.valueOf(chosen.getFileName());
        if (kind.matches(chosen)) {
            write.accept(chosen);
            return;
        }
        Path file = chosen.resolveSibling(name + kind.endings().get(0));
        if (!Files.exists(file)) {
            write.accept(file);
            return;
        }
        questions.ask(Question.of(
                "Replace " + file.getFileName() + "?",
                "A file of this name is already there.",
                new Question.Answer("Replace", () -> write.accept(file)),
                Question.Answer.closing("Cancel")));
    }
}
