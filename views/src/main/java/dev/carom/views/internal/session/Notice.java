package dev.carom.views.internal.session;

/** Something that the user should know, but need not answer. */
public record Notice(Level level, String text) {
    /** How much it matters. An error stays until it is dismissed. */
    public enum Level {
        INFO,
        WARNING,
        ERROR
    }
}
