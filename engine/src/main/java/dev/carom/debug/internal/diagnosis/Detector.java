package dev.carom.debug.internal.diagnosis;

/** Looks for one kind of bug, in one tick after another. */
interface Detector {
    /** Looks at a dynamic body, a part or a character whose numbers are finite. */
    void inspect(TrackedBody body, TrackedTick tick);
}
