package dev.carom.debug.internal.frame;

/**
 * Where the run stands.
 *
 * @param firstTick the earliest tick that can be sought
 * @param lastTick the latest tick reached so far
 * @param run goes up whenever history starts afresh or its future is replaced, so that what was drawn from it is stale
 * @param lastCommand the number that sending gave to the last command applied
 * @param progress from 0 to 1 while loading or seeking
 * @param notice why the run paused by itself, such as a breakpoint or an exception; empty otherwise
 * @param failed whether the notice tells of an error
 * @param recording the file being written, or empty
 */
public record Status(
        Mode mode,
        long tick,
        long firstTick,
        long lastTick,
        int run,
        double speed,
        long lastCommand,
        double progress,
        String notice,
        boolean failed,
        long historyBytes,
        String recording) {

    public static final Status INITIAL = new Status(Mode.EDITING, 0, 0, 0, 0, 1, 0, 0, "", false, 0, "");

    /** What the debugger is doing. */
    public enum Mode {
        /** The world follows the document, and only detection runs. */
        EDITING,
        PLAYING,
        PAUSED,
        /** On the way to another tick. Until it is reached, frames show the tick that was left. */
        SEEKING
    }
}
