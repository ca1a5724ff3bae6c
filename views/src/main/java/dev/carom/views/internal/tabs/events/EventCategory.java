package dev.carom.views.internal.tabs.events;

import dev.carom.debug.internal.frame.DebugEvent;

/** The kinds of line that the log can show or hide. */
enum EventCategory {
    CONTACTS("Contacts", "Two things begin to touch, or part."),
    TRIGGERS("Triggers", "Something enters or leaves a trigger."),
    HITS("Hits", "Something hits the player's body."),
    DEATHS("Deaths", "An entity is destroyed. Its line leads to the last tick that it lived."),
    DROPS("Drops", "A cap leaves out contacts or bodies. While that goes on, every 60th tick has a line."),
    EDITS("Edits", "You or a script changed the run."),
    GAME("Game", "The game's own log lines and marks."),
    NOTICES("Notices", "Breakpoints, broken joints, errors and remarks of the debugger.");

    final String label;
    final String help;

    EventCategory(String label, String help) {
        this.label = label;
        this.help = help;
    }

    static EventCategory of(DebugEvent.Kind kind) {
        return switch (kind) {
            case BEGIN, END -> CONTACTS;
            case ENTER, LEAVE -> TRIGGERS;
            case PLAYER_HIT -> HITS;
            case DEATH -> DEATHS;
            case DROP -> DROPS;
            case EDIT -> EDITS;
            case LOG, MARK -> GAME;
            default -> NOTICES;
        };
    }
}
