package dev.carom.debug.internal.frame;

import dev.carom.physics.ColliderId;
import java.util.Optional;

/**
 * The state of playback and history.
 *
 * @param firstTick the earliest tick that can be sought
 * @param lastTick the latest tick reached so far
 * @param historyVersion goes up whenever history starts afresh or its future is replaced, so that what was drawn from it is stale
 * @param lastCommand the number that sending gave to the last command applied
 * @param revision goes up whenever the world in view may have changed other than by a tick
 * @param progress from 0 to 1 while loading or seeking
 * @param notice why the run paused by itself, such as a breakpoint or an exception; empty otherwise
 * @param failed whether the notice tells of an error
 * @param historyBudget the most bytes that the history may take; 0 where none is kept
 * @param branch the future that an edit replaced, while it is kept
 * @param recording the file being written, or empty
 * @param runs the runs that can be shown
 */
public record RunStatus(
        Mode mode,
        long tick,
        long firstTick,
        long lastTick,
        int historyVersion,
        long lastCommand,
        long revision,
        double progress,
        String notice,
        boolean failed,
        long historyBytes,
        long historyBudget,
        Optional<Branch> branch,
        String recording,
        Runs runs,
        SourceStatus source) {

    public static final RunStatus INITIAL = still(Mode.EDITING, 0, 0, "");

    /**
     * Where an edit in the past left the old future.
     *
     * @param oldLastTick how far that had run
     * @param firstToDiffer the body that first diverged, once one has
     */
    public record Branch(long tick, long oldLastTick, Optional<ColliderId> firstToDiffer) {}

    /** Returns the status of one tick without a history, which tells of a failure unless that is empty. */
    public static RunStatus still(Mode mode, long tick, long lastCommand, String failure) {
        return new RunStatus(
                mode,
                tick,
                tick,
                tick,
                0,
                lastCommand,
                0,
                0,
                failure,
                !failure.isEmpty(),
                0,
                0,
                Optional.empty(),
                "",
                Runs.ONE,
                SourceStatus.NONE);
    }

    /** Returns the status of a listener that has no tick yet. */
    public static RunStatus waiting(String address) {
        SourceStatus source = new SourceStatus(SourceStatus.State.WAITING, address, true, Optional.empty());
        return new RunStatus(
                Mode.PLAYING, 0, 0, 0, 0, 0, 0, 0, "", false, 0, 0, Optional.empty(), "", Runs.ONE, source);
    }

    /** The numbers of the runs that are kept, and of the one in view. A game starts a new run when it restarts. */
    public record Runs(int first, int shown, int last) {
        public static final Runs ONE = new Runs(1, 1, 1);

        public boolean has(int number) {
            return number >= first && number <= last;
        }
    }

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
