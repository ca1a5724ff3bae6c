package dev.carom.app;

/** The exit statuses. */
final class Status {
    static final int DONE = 0;
    static final int FINDING = 1;
    static final int REFUSED = 2;

    /** A fault in Carom itself, which a script must not take for a finding or for its own mistake. */
    static final int FAULT = 3;

    private Status() {}
}
