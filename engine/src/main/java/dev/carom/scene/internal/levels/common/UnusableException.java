package dev.carom.scene.internal.levels.common;

import dev.carom.scene.internal.levels.LevelNote;

/** Says why one part of a level cannot be used. The part is skipped and reported; for the file itself, it is refused. */
public final class UnusableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final LevelNote.Kind kind;

    /** Takes a sentence that ends with a full stop. */
    public UnusableException(String reason) {
        this(reason, LevelNote.Kind.UNREAD);
    }

    private UnusableException(String reason, LevelNote.Kind kind) {
        super(reason, null, false, false);
        this.reason = reason;
        this.kind = kind;
    }

    /** For a part that does not collide in its own engine either, so that nothing is missing without it. */
    public static UnusableException inactive(String reason) {
        return new UnusableException(reason, LevelNote.Kind.SKIPPED);
    }

    public LevelNote noteAt(String path) {
        return new LevelNote(kind, path, reason);
    }

    public String reason() {
        return reason;
    }
}
