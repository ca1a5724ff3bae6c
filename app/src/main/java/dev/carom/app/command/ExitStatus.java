package dev.carom.app.command;

/** The exit statuses. */
final class ExitStatus {
    static final int DONE = 0;
    static final int FINDING = 1;
    static final int BAD_INPUT = 2;

    /** A bug in Carom itself, distinct so that a script can tell it from a finding and from bad input. */
    static final int FAULT = 3;

    private ExitStatus() {}
}
