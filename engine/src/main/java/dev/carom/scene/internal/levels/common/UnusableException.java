package dev.carom.scene.internal.levels.common;

/** Says why one part of a level cannot be used. The part is skipped and reported; for the file itself, it is refused. */
public final class UnusableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    /** Takes a sentence that ends with a full stop. */
    public UnusableException(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
