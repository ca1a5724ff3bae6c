package dev.carom.app.command;

/** The exit statuses. */
final class ExitStatus {
    static final int DONE = 0;
    static final int FINDING = 1;
    static final int BAD_INPUT = 2;

    /** A fault in Carom itself, which a script must not take for a finding or for its own mistake. */
    static final int FAULT = 3;

    private ExitStatus() {}
}
