package dev.carom.views.internal.tabs.timeline;

import dev.carom.views.internal.viewport.look.Tone;

/** Something that happened in a tick, and is rare enough to be shown by itself. */
record Mark(long tick, Kind kind, String text) {
    /** Kinds differ in shape as well as in colour. A later one is drawn over an earlier. */
    enum Kind {
        DROP(Tone.WARNING),
        DEATH(Tone.IDLE),
        FOUND(Tone.CELL),
        EDIT(Tone.GOOD),
        /** A breakpoint, an error or a NaN. */
        ALARM(Tone.ERROR);

        final Tone tone;

        Kind(Tone tone) {
            this.tone = tone;
        }
    }
}
