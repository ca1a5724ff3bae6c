package dev.carom.debug.internal.frame;

import dev.carom.physics.ColliderId;
import java.util.List;

/**
 * A line of the event log.
 *
 * @param subjects the colliders concerned: none, one, or the two of a contact
 * @param names theirs, as they were then
 * @param detail what the kind and the names leave unsaid; may be empty
 */
public record DebugEvent(long tick, Kind kind, List<ColliderId> subjects, List<String> names, String detail) {
    /** What happened. */
    public enum Kind {
        BEGIN,
        END,
        /** The first subject begins to overlap the second, which is a trigger. */
        ENTER,
        LEAVE,
        DEATH,
        PLAYER_HIT,
        /** A body turned NaN and was disabled. */
        NOT_FINITE,
        /** A joint broke. */
        BREAK,
        /** A cap left out contacts or bodies. */
        DROP,
        EDIT,
        BREAKPOINT,
        /** A line of the game's own log. */
        LOG,
        /** The game's own mark on the timeline. */
        MARK,
        NOTICE,
        ERROR,
        /** No line of the log: the events after this tick no longer happened. At tick -1, none did. */
        REWRITTEN
    }

    /** Returns an event without subjects. */
    public static DebugEvent of(long tick, Kind kind, String detail) {
        return new DebugEvent(tick, kind, List.of(), List.of(), detail);
    }

    /** Returns the event in words. */
    public String text() {
        String who = String.join(" and ", names);
        return switch (kind) {
            case BEGIN -> who + " begin to touch";
            case END -> who + " part";
            case ENTER -> String.join(" enters ", names);
            case LEAVE -> String.join(" leaves ", names);
            case DEATH -> who + " dies";
            case NOT_FINITE -> who + " turned NaN and was disabled";
            case BREAK -> who + " breaks";
            default -> detail;
        };
    }
}
