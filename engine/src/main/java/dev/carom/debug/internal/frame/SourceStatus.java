package dev.carom.debug.internal.frame;

import java.util.Optional;

/**
 * The state of a game in another process, or of a recording that still grows, and of the run that it is compared with.
 *
 * @param name the game's or the file's; while {@link State#WAITING}, the address that is listened on
 * @param isLive whether the view keeps to the newest tick
 */
public record SourceStatus(State state, String name, boolean isLive, Optional<Comparison> comparison) {
    public static final SourceStatus NONE = new SourceStatus(State.NONE, "", false, Optional.empty());

    /** What the source is doing. */
    public enum State {
        /** It is a scene, a game in this process, or a recording that has not grown. */
        NONE,
        /** No game has sent a tick yet. */
        WAITING,
        RUNNING,
        /** The game was told to pause. */
        PAUSED,
        /** The game has left, and may come back. */
        DISCONNECTED,
        GROWING,
        /** The recording has grown since it was opened, but not lately. */
        IDLE;

        public boolean isListening() {
            return this == WAITING || this == RUNNING || this == PAUSED || this == DISCONNECTED;
        }

        /** Tells whether the source has or may get ticks after those that it was opened with. */
        public boolean isFollowed() {
            return this != NONE && this != WAITING;
        }
    }

    /**
     * A second source, which shows as ghosts.
     *
     * @param tolerance in metres
     * @param comparedUpTo the last tick that was compared, or -1 while the two have none in common
     */
    public record Comparison(String name, double tolerance, long comparedUpTo, Optional<Difference> firstDifference) {}
}
