package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.physics.ColliderId;
import java.util.List;

/**
 * A tick in which something that was looked for happened.
 *
 * @param subjects the body, or the two of a contact; none for a drop
 * @param text what happened, in words
 */
public record Finding(long tick, List<ColliderId> subjects, List<String> names, String text) {
    public static Finding of(DebugEvent event) {
        return new Finding(event.tick(), event.subjects(), event.names(), event.text());
    }
}
