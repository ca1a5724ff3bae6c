package dev.carom.views.internal.tabs.events;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/**
 * An event in the log.
 *
 * @param number counts up in the order of arrival, and tells equal events apart
 */
record EventLine(long number, DebugEvent event) {
    static final Comparator<EventLine> IN_TIME =
            Comparator.comparingLong(EventLine::tick).thenComparingLong(EventLine::number);

    long tick() {
        return event.tick();
    }

    String kind() {
        return switch (event.kind()) {
            case PLAYER_HIT -> "Hit";
            case NOT_FINITE -> "NaN";
            default -> DisplayNames.label(event.kind().name().toLowerCase(Locale.ROOT));
        };
    }

    Optional<ColorRole> role() {
        return Optional.ofNullable(
                switch (event.kind()) {
                    case BEGIN -> ColorRole.CONTACT;
                    case END -> ColorRole.IDLE;
                    case ENTER, LEAVE -> ColorRole.TRIGGER;
                    case DEATH, BREAK, ERROR, NOT_FINITE -> ColorRole.ERROR;
                    case PLAYER_HIT, DROP, BREAKPOINT -> ColorRole.WARNING;
                    default -> null;
                });
    }
}
