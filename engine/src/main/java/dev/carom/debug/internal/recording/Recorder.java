package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.history.Write;
import dev.carom.debug.internal.tick.HitLog;
import dev.carom.debug.internal.tick.LiveTickView;
import dev.carom.ecs.Role;
import dev.carom.ecs.internal.Storage;
import dev.carom.scene.LoadedScene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a recording as the run goes. Each tick reaches the file at once, so a crash loses at most the last. */
public final class Recorder implements AutoCloseable {
    /** The most ticks that a reader must decode to reach any one. */
    private static final int KEY_INTERVAL = 32;

    private final Path file;
    private final OutputStream out;
    private final ValuePoolWriter values = new ValuePoolWriter();
    private final ColumnWriter columns = new ColumnWriter();
    private final TickWriter ticks = new TickWriter(columns, values);
    private final Bytes head = new Bytes();
    private final Bytes scratch = new Bytes();
    private long firstTick = Long.MAX_VALUE;
    private long lastTick = -1;
    private long keyTick;
    private boolean broken;
    private @Nullable HitLog hits;

    Recorder(Path file, OutputStream out) {
        this.file = file;
        this.out = out;
    }

    /**
     * Makes the file, or replaces it.
     *
     * @throws RecordingException if it cannot be made
     */
    public static Recorder create(Path file) {
        try {
            return new Recorder(file, Files.newOutputStream(file));
        } catch (IOException e) {
            throw RecordingException.of(file, "cannot be written", e);
        }
    }

    public Path file() {
        return file;
    }

    /**
     * Writes a tick that has just run, or the first. One that was written before is replaced, with all after it.
     *
     * @param writesBefore what was changed between the tick before and this one
     * @throws RecordingException if the file cannot be written; it then ends with the tick before
     */
    public void write(LiveTickView moment, LoadedScene loaded, List<Write> writesBefore) {
        long tick = moment.tick();
        try {
            boolean isStart = tick <= firstTick || tick > lastTick + 1;
            if (isStart) {
                start(moment);
            }
            boolean isKey = isStart || tick != lastTick + 1 || tick - keyTick >= KEY_INTERVAL;
            if (isKey) {
                keyTick = tick;
                values.age();
            }
            columns.begin(isKey);
            if (hits == null) {
                hits = new HitLog(moment.simulation().world());
            }
            List<String> heard = hits.take();
            // A tick that runs again sends no signals, so whoever repeats it puts its hits into the moment.
            ticks.write(
                    moment, loaded, isStart ? List.of() : writesBefore, heard.isEmpty() ? moment.events().hits : heard);
            values.flush(out, scratch);
            writeHead(moment, isKey, writesBefore.size());
            Chunk.write(out, Chunk.TICK, head, columns.finish(), scratch);
            lastTick = tick;
        } catch (IOException e) {
            broken = true;
            throw RecordingException.of(file, "cannot be written at tick " + tick, e);
        }
    }

    /** A fresh world can be rebuilt from its components. Any other needs the solver's memory too, to be replayed. */
    private void start(LiveTickView moment) throws IOException {
        if (lastTick < 0) {
            out.write(Chunk.fileHeader());
        }
        firstTick = moment.tick();
        Storage storage = Storage.of(moment.simulation().world());
        boolean hasBuffers = storage.bufferTables().stream()
                .filter(table -> table.type().description().role() != Role.DERIVED)
                .anyMatch(
                        table -> IntStream.range(0, storage.entityCapacity()).anyMatch(index -> table.size(index) > 0));
        Bytes body = new Bytes();
        if (firstTick > 0 || storage.entityCount() < storage.entityCapacity() || hasBuffers) {
            body.write(moment.simulation().snapshot().toBytes());
        }
        Chunk.write(out, Chunk.START, new Bytes(), body, new Bytes());
    }

    private void writeHead(LiveTickView moment, boolean isKey, int edits) throws IOException {
        head.reset();
        head.data.writeLong(moment.tick());
        head.data.writeBoolean(isKey);
        head.data.writeLong(moment.simulation().hash());
        for (float measure : moment.measure(edits)) {
            head.data.writeFloat(measure);
        }
    }

    /**
     * Marks the recording as whole, and closes it.
     *
     * @throws RecordingException if that cannot be written
     */
    @Override
    public void close() {
        if (hits != null) {
            hits.close();
        }
        try (out) {
            if (!broken) {
                broken = true;
                if (lastTick < 0) {
                    out.write(Chunk.fileHeader());
                }
                Chunk.write(out, Chunk.END, new Bytes(), new Bytes(), scratch);
            }
        } catch (IOException e) {
            throw RecordingException.of(file, "cannot be finished", e);
        }
    }
}
