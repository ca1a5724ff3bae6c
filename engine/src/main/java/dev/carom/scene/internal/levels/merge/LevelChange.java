package dev.carom.scene.internal.levels.merge;

import dev.carom.scene.internal.levels.LevelNote;

/**
 * One line of what writing a scene into its level does, or of what reading the level again did.
 *
 * @param name the entry's
 * @param text one or two sentences
 */
public record LevelChange(Kind kind, String name, String text) {
    /** In the order in which they are listed. */
    public enum Kind {
        UNWRITABLE("Cannot be written"),
        CONFLICT("Conflict"),
        /** It is written, but the level will not be just like the scene. */
        WARNING("Warning"),
        CHANGED("Changed"),
        ADDED("Added"),
        DELETED("Deleted");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** Tells whether this is an edit that does not reach the level. */
    public boolean isLeftOut() {
        return kind == Kind.UNWRITABLE || kind == Kind.CONFLICT;
    }

    @Override
    public String toString() {
        return LevelNote.printable(kind.label + ": " + name + ": " + text);
    }
}
