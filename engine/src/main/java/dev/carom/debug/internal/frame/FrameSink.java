package dev.carom.debug.internal.frame;

import java.util.function.Supplier;

/** Is offered the ticks of a range in order, and captures the frames of those that it wants. */
@FunctionalInterface
public interface FrameSink {
    /** The supplier works only during this call. */
    void offer(long tick, Supplier<Frame> frame);
}
