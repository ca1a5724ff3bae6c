package dev.carom.views.internal.tabs.timeline;

import dev.carom.views.internal.viewport.look.ColorRole;

/** Something that happened in a tick, and is rare enough to be shown by itself. */
record TimelineMarker(long tick, Kind kind, String text) {
    /** Kinds differ in shape as well as in colour. A later one is drawn over an earlier. */
    enum Kind {
        DROP(ColorRole.WARNING),
        DEATH(ColorRole.IDLE),
        FOUND(ColorRole.CELL),
        EDIT(ColorRole.GOOD),
        BOOKMARK(ColorRole.SELECTION),
        /** The game's own mark. */
        GAME(ColorRole.TRIGGER),
        /** A finding of the diagnosis. */
        PROBLEM(ColorRole.WARNING),
        /** A breakpoint, an error, a NaN or a broken joint. */
        ALARM(ColorRole.ERROR);

        final ColorRole role;

        Kind(ColorRole role) {
            this.role = role;
        }
    }
}
