package dev.carom.stream.internal;

import dev.carom.ecs.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Collects a game's debug output, separately for each reader, until that takes it. It is thread-safe. */
public final class OutputBuffer {
    /** Bounds the memory of a game that goes on drawing while no tick ends. */
    static final int MAX_ITEMS = 100_000;

    private final List<Subscription> readers = new CopyOnWriteArrayList<>();

    public static OutputBuffer of(World world) {
        return world.resource(OutputBuffer.class, unused -> new OutputBuffer());
    }

    /** Starts collecting for one more reader. */
    public Subscription subscribe() {
        Subscription reader = new Subscription();
        readers.add(reader);
        return reader;
    }

    public boolean hasReaders() {
        return !readers.isEmpty();
    }

    public void draw(Drawing drawing) {
        add(output -> output.drawings().add(drawing));
    }

    public void log(String text) {
        add(output -> output.log().add(text));
    }

    public void value(String name, double value) {
        add(output -> output.values().put(name, value));
    }

    public void mark(String text) {
        add(output -> output.marks().add(text));
    }

    public void query(TickOutput.ReportedQuery query) {
        add(output -> output.queries().add(query));
    }

    private void add(Consumer<TickOutput> item) {
        for (Subscription reader : readers) {
            reader.add(item);
        }
    }

    /** One reader's share of the output. */
    public final class Subscription implements AutoCloseable {
        private TickOutput pending = TickOutput.NONE;
        private long count;

        private Subscription() {}

        private synchronized void add(Consumer<TickOutput> item) {
            if (count == 0) {
                pending = new TickOutput(
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new LinkedHashMap<>(),
                        new ArrayList<>(),
                        new ArrayList<>());
            }
            if (++count <= MAX_ITEMS) {
                item.accept(pending);
            }
        }

        /** Returns what came since the last call. */
        public synchronized TickOutput take() {
            TickOutput taken = pending;
            if (count > MAX_ITEMS) {
                taken.log()
                        .add("A tick keeps " + MAX_ITEMS + " items of debug output, so " + (count - MAX_ITEMS)
                                + " were left out");
            }
            pending = TickOutput.NONE;
            count = 0;
            return taken;
        }

        @Override
        public void close() {
            readers.remove(this);
        }
    }
}
