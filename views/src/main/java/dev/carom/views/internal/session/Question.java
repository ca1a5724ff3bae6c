package dev.carom.views.internal.session;

import java.util.List;

/**
 * Something that the user must answer before going on. Enter gives the first answer and Escape the last.
 *
 * @param details lines that can be scrolled and copied, or none
 */
public record Question(String title, String text, List<String> details, List<Answer> answers) {
    /** One button. */
    public record Answer(String label, Runnable effect) {
        /** Returns an answer that only closes the question. */
        public static Answer closing(String label) {
            return new Answer(label, () -> {});
        }
    }

    public Question {
        details = List.copyOf(details);
        answers = List.copyOf(answers);
    }

    public static Question of(String title, String text, Answer... answers) {
        return new Question(title, text, List.of(), List.of(answers));
    }

    /** Returns a message that has only to be read. */
    public static Question report(String title, String text, List<String> details) {
        return new Question(title, text, details, List.of(Answer.closing("Close")));
    }
}
