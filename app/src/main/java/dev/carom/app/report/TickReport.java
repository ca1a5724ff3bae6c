package dev.carom.app.report;

import dev.carom.debug.internal.tick.TickView;
import java.io.Closeable;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;

/** Prints the course of a run or a replay. */
public interface TickReport extends Closeable {
    /**
     * What a line says besides the state.
     *
     * @param notes more fields for scripts. People are told the same on standard error.
     */
    record Heading(long hash, double medianTickMillis, Map<String, Object> notes) {
        String hashText() {
            return HexFormat.of().toHexDigits(hash);
        }
    }

    /** Takes note of a tick's events. Every tick must pass through here once, the first too. */
    void observe(TickView view) throws IOException;

    /** Prints the tick that was observed last, with the events since the line before. */
    void print(TickView view, Heading heading, boolean isLast) throws IOException;
}
