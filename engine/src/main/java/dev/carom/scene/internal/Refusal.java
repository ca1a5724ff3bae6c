package dev.carom.scene.internal;

import dev.carom.scene.SceneException;

/** A mistake in a file, on its way up to where the file and the entity are known. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final String field;
    private final String reason;

    Refusal(int line, String field, String reason) {
        super(reason, null, false, false);
        this.line = line;
        this.field = field;
        this.reason = reason;
    }

    /** Returns the same refusal for one item of a list, counted from 1. */
    Refusal inItem(int number) {
        return new Refusal(line, field, reason + " (in item " + number + ")");
    }

    SceneException in(String file, String entity) {
        return new SceneException(file, line, JsonText.shown(entity), field, reason);
    }
}
