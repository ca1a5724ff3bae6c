package dev.carom.scene.internal.levels.common;

/** Stops a whole import, wherever it arises: a limit was passed, or something contains itself. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String reason) {
        super(reason);
    }
}
