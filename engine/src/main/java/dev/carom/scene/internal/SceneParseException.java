package dev.carom.scene.internal;

import dev.carom.scene.SceneException;

/** A parse error, which becomes a {@link SceneException} where the file and the entity are known. */
final class SceneParseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final String field;
    private final String reason;

    SceneParseException(int line, String field, String reason) {
        super(reason, null, false, false);
        this.line = line;
        this.field = field;
        this.reason = reason;
    }

    /** Returns the same error for one item of a list, counted from 1. */
    SceneParseException inItem(int number) {
        return new SceneParseException(line, field, reason + " (in item " + number + ")");
    }

    SceneException in(String file, String entity) {
        return new SceneException(file, line, JsonText.shown(entity), field, reason);
    }
}
