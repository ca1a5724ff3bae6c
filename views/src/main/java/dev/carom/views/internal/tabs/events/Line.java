package dev.carom.views.internal.tabs.events;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.views.internal.session.Words;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/**
 * An event in the log.
 *
 * @param number counts up in the order of arrival, and tells equal events apart
 */
record Line(long number, DebugEvent event) {
    static final Comparator<Line> IN_TIME = Comparator.comparingLong(Line::tick).thenComparingLong(Line::number);

    long tick() {
        return event.tick();
    }

    String kind() {
        return switch (event.kind()) {
            case PLAYER_HIT -> "Hit";
            case NOT_FINITE -> "NaN";
            default -> Words.label(event.kind().name().toLowerCase(Locale.ROOT));
        };
    }

    Optional<Tone> tone() {
        return Optional.ofNullable(
                switch (event.kind()) {
                    case BEGIN -> Tone.CONTACT;
                    case END -> Tone.IDLE;
                    case ENTER, LEAVE -> Tone.TRIGGER;
                    case DEATH, ERROR, NOT_FINITE -> Tone.ERROR;
                    case PLAYER_HIT, DROP, BREAKPOINT -> Tone.WARNING;
                    default -> null;
                });
    }
}
