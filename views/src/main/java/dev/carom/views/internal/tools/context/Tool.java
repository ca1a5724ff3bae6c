package dev.carom.views.internal.tools.context;

/** What the pointer does in the view. */
public enum Tool {
    SELECT,
    MOVE,
    ROTATE,
    RESIZE,
    PLACE,
    RULER,
    TEST_BALL,
    AIM,
    WALK;

    /** Returns whether a click selects. The other tools are temporary, and Escape ends them. */
    public boolean selects() {
        return this == SELECT || this == MOVE || this == ROTATE || this == RESIZE;
    }
}
