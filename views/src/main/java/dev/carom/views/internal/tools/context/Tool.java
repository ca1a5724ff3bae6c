package dev.carom.views.internal.tools.context;

/** What the pointer does in the view. */
public enum Tool {
    SELECT,
    MOVE,
    ROTATE,
    RESIZE,
    PLACE,
    RULER,
    TEST_BALL;

    /** Tells whether a click selects. The other tools are errands, and Escape comes back from them. */
    public boolean selects() {
        return this == SELECT || this == MOVE || this == ROTATE || this == RESIZE;
    }
}
