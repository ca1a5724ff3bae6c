package dev.carom.scene.internal.levels.common;

/** Stops a whole import, wherever it arises: a limit was passed, or something contains itself. */
public final class LevelException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LevelException(String reason) {
        super(reason);
    }
}
