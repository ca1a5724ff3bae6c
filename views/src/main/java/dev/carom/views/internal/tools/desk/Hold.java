package dev.carom.views.internal.tools.desk;

import dev.carom.views.internal.tools.space.Aim;

/** One drag of the pointer, from when it starts to move until the button comes up or it is cancelled. */
public interface Hold {
    /** A press that moves less than so many pixels is a click. */
    double CLICK_PIXELS = 4;

    void follow(Aim aim);

    void release(Aim aim);

    void cancel();

    /** Returns how many numbers can be typed in the pointer's place. */
    default int numbers() {
        return 0;
    }
}
