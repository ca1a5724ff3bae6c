package dev.carom.app.report;

import dev.carom.debug.internal.tick.TickView;
import java.io.Closeable;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;

/** Prints the ticks of a run or a replay. */
public interface TickReport extends Closeable {
    /**
     * The values printed before the state.
     *
     * @param notes extra JSON fields. The text output gives the same facts on standard error.
     */
    record Heading(long hash, double medianTickMillis, Map<String, Object> notes) {
        String hashText() {
            return HexFormat.of().toHexDigits(hash);
        }
    }

    /** Collects a tick's events. Call it once for every tick, including the first. */
    void observe(TickView view) throws IOException;

    /** Prints the tick that was observed last, with the events since the line before. */
    void print(TickView view, Heading heading, boolean isLast) throws IOException;
}
