package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.tick.SourceTick;

/** Takes the ticks of a stream. */
public interface TickSink {
    /** Takes a tick, as a view that is valid during the call. One that came before is replaced, with all after it. */
    void accept(SourceTick tick);

    /** Makes the next tick the first of a new run. */
    void startRun();
}
