package dev.carom.views.internal.tools.context;

import dev.carom.views.internal.tools.snap.PointerState;
import java.util.function.Consumer;

/** One drag of the pointer, from when it starts to move until the button comes up or it is cancelled. */
public interface PointerDrag {
    /** A press that moves less than this many pixels is a click. */
    double CLICK_PIXELS = 4;

    void follow(PointerState pointer);

    void release(PointerState pointer);

    void cancel();

    /** Returns how many numbers can be typed in the pointer's place. */
    default int numbers() {
        return 0;
    }

    static PointerDrag of(Consumer<PointerState> follow, Consumer<PointerState> release, Runnable cancel) {
        return new PointerDrag() {
            @Override
            public void follow(PointerState pointer) {
                follow.accept(pointer);
            }

            @Override
            public void release(PointerState pointer) {
                release.accept(pointer);
            }

            @Override
            public void cancel() {
                cancel.run();
            }
        };
    }
}
