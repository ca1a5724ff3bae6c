package dev.carom.stream.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The last seconds of a game: the world as it was before them, and each tick's changes since. */
final class RecentTicks {
    private final double seconds;
    private final long maxBytes = Runtime.getRuntime().maxMemory() / 4;
    private final SenderWorld before = new SenderWorld();
    private final Deque<TickData> ticks = new ArrayDeque<>();
    private long bytes;

    RecentTicks(double seconds) {
        this.seconds = seconds;
    }

    void add(TickData data) {
        ticks.add(data.copy());
        bytes += ticks.getLast().bytes();
        while (ticks.size() > 1 && (ticks.size() > Math.ceil(seconds * data.engine.tickRate()) || bytes > maxBytes)) {
            bytes -= ticks.getFirst().bytes();
            before.update(ticks.removeFirst());
        }
    }

    boolean isEmpty() {
        return ticks.isEmpty();
    }

    void write(OutputStream out, GameIdentity game) throws IOException {
        SenderWorld world = before.copy();
        LineEncoder encoder = new LineEncoder(game, Optional.empty());
        for (TickData data : ticks) {
            TickData copy = data.copy();
            world.update(copy);
            encoder.write(out, world, copy, copy.output, 0);
        }
    }
}
