package dev.carom.views.internal.tools.context;

import dev.carom.views.internal.tools.snap.PointerState;

/** One drag of the pointer, from when it starts to move until the button comes up or it is cancelled. */
public interface PointerDrag {
    /** A press that moves less than so many pixels is a click. */
    double CLICK_PIXELS = 4;

    void follow(PointerState pointer);

    void release(PointerState pointer);

    void cancel();

    /** Returns how many numbers can be typed in the pointer's place. */
    default int numbers() {
        return 0;
    }
}
