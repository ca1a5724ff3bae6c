package dev.carom.debug.internal;

/** What the source of the ticks in view can do, besides showing them. A finished recording can do none of it, and what a game in another process can do changes as it comes and goes. */
public enum Ability {
    /** Runs new ticks after its last. */
    STEP,
    /** Takes edits of its world. */
    EDIT,
    /** Takes changes to the fields of its entities, and no other edit. */
    SET,
    /** Is built from a scene document, so it has an edit mode and can be stopped. */
    DOCUMENT
}
