package dev.carom.debug.internal;

/** What the source of the ticks in view can do, besides showing them. A recording can do none of it. */
public enum Ability {
    /** Runs new ticks after its last. */
    STEP,
    /** Takes edits of its world. */
    EDIT,
    /** Is built from a scene document, so it has an edit mode and can be stopped. */
    DOCUMENT
}
