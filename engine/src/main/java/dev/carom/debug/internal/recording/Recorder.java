package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.history.Write;
import dev.carom.debug.internal.stream.TickSink;
import dev.carom.debug.internal.tick.SourceTick;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.internal.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Factory;
import org.jspecify.annotations.Nullable;

/** Writes a recording as the run goes. Each tick reaches the file at once, so a crash loses at most the last. */
public final class Recorder implements TickSink, AutoCloseable {

    private final Path file;

    private final ValuePoolWriter values = new ValuePoolWriter();
    private final ColumnWriter columns = new ColumnWriter();
    private final TickWriter ticks = new TickWriter(columns, values);
    private final Bytes head = new Bytes();
    private final Bytes scratch = new Bytes();
    private final KeyTickSchedule keyTicks = new KeyTickSchedule();

    /** Null while the file still holds what it did before. */
    private @Nullable OutputStream out;

    private long firstTick = Long.MAX_VALUE;
    private long lastTick = -1;

    private boolean broken;
    private boolean isLight;
    private boolean isKeyDue;
    private boolean writesBehind;
    private LZ4Compressor compressor = LZ4Factory.safeInstance().fastCompressor();

    /** The last tick, while another thread compresses and writes it. That thread has the file, the head and the scratch. */
    private @Nullable FutureTask<Boolean> unwritten;

    Recorder(Path file, @Nullable OutputStream out) {
        this.file = file;
        this.out = out;
    }

    /**
     * Makes the file. One that exists is replaced only once the first tick is whole.
     *
     * @throws RecordingException if it cannot be made
     */
    public static Recorder create(Path file) {
        try {
            if (Files.isRegularFile(file)
                    && Files.isWritable(file)
                    && Files.isWritable(file.toRealPath().resolveSibling("."))) {
                return new Recorder(file, null);
            }
            return new Recorder(file, Files.newOutputStream(file));
        } catch (IOException e) {
            throw RecordingException.of(file, "cannot be written", e);
        }
    }

    /** Chooses the light level of detail. A run's first tick stays exact, so that a replay can start from it. */
    public Recorder light(boolean wanted) {
        isLight = wanted;
        return this;
    }

    /**
     * Lets another thread compress and write each tick while the next is made, with LZ4's native code. A failure then shows
     * one tick later.
     */
    public Recorder writingBehind() {
        writesBehind = true;
        compressor = LZ4Factory.fastestInstance().fastCompressor();
        return this;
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
    public void write(SourceTick view, LoadedScene loaded, List<Write> writesBefore) {
        try {
            if (out != null) {
                write(out, view, loaded, writesBefore);
            } else {
                AtomicFile.write(file, draft -> write(draft, view, loaded, writesBefore));
                out = Files.newOutputStream(file, StandardOpenOption.APPEND);
            }
        } catch (IOException e) {
            throw failure(view.tick(), e.getCause() instanceof IOException cause ? cause : e);
        }
    }

    @Override
    public void accept(SourceTick tick) {
        write(tick, LoadedScene.NOTHING, List.of());
    }

    public boolean hasTicks() {
        return lastTick >= 0;
    }

    private RecordingException failure(long tick, IOException cause) {
        broken = true;
        return RecordingException.of(file, "cannot be written at tick " + tick, cause);
    }

    @Override
    public void startRun() {
        firstTick = Long.MAX_VALUE;
    }

    /**
     * Takes back the ticks after one.
     *
     * @throws RecordingException if the file cannot be written
     */
    public void truncate(long tick) {
        try {
            if (out != null && tick >= firstTick && tick < lastTick) {
                awaitWritten();
                head.reset();
                head.data.writeLong(tick);
                Chunk.write(out, Chunk.ROLLBACK, head, new Bytes(), scratch);
            }
        } catch (IOException e) {
            throw failure(tick, e);
        }
    }

    private void write(OutputStream to, SourceTick view, LoadedScene loaded, List<Write> writesBefore)
            throws IOException {
        long tick = view.tick();
        boolean isStart = tick <= firstTick || tick > lastTick + 1;
        if (isStart) {
            awaitWritten();
            start(to, view);
        }
        boolean isKey = isStart || tick != lastTick + 1 || isKeyDue;
        if (isKey) {
            values.age();
        }
        columns.begin(isKey);
        ticks.write(view, loaded, isStart ? List.of() : writesBefore, isLight && !isStart);
        awaitWritten();
        values.flush(to, scratch);
        writeHead(view, isKey, writesBefore.size());
        if (writesBehind && !isStart) {
            Bytes body = columns.finish();
            columns.keepBody();
            isKeyDue &= !isKey;
            FutureTask<Boolean> task = new FutureTask<>(() -> writeTick(to, isKey, body));
            ForkJoinPool.commonPool().execute(task);
            unwritten = task;
        } else {
            isKeyDue = writeTick(to, isKey, columns.finish());
        }
        lastTick = tick;
    }

    /** Returns whether a key tick is due after it. */
    private boolean writeTick(OutputStream to, boolean isKey, Bytes body) throws IOException {
        keyTicks.wrote(
                isKey,
                Chunk.write(to, isLight ? Chunk.LIGHT_TICK : Chunk.TICK, head, body, scratch, compressor),
                body.size());
        return keyTicks.isDue();
    }

    private void awaitWritten() throws IOException {
        FutureTask<Boolean> task = unwritten;
        unwritten = null;
        try {
            if (task != null) {
                isKeyDue = task.get();
            }
        } catch (ExecutionException e) {
            throw new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("it was interrupted", e);
        }
    }

    private void start(OutputStream to, SourceTick view) throws IOException {
        if (lastTick < 0) {
            to.write(Chunk.fileHeader(Chunk.FORMAT));
        }
        firstTick = view.tick();
        Bytes body = new Bytes();
        body.write(view.replayState());
        Chunk.write(to, Chunk.START, new Bytes(), body, new Bytes());
    }

    private void writeHead(SourceTick view, boolean isKey, int edits) throws IOException {
        head.reset();
        head.data.writeLong(view.tick());
        head.data.writeBoolean(isKey);
        head.data.writeLong(view.hash());
        for (float measure : view.measure(edits)) {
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

        OutputStream open = out;
        try (open) {
            writeEnd();
        } catch (IOException e) {
            throw RecordingException.of(file, "cannot be finished", e);
        }
    }

    private void writeEnd() throws IOException {
        awaitWritten();
        if (out != null && !broken) {
            broken = true;
            if (lastTick < 0) {
                out.write(Chunk.fileHeader(Chunk.FORMAT));
            }
            Chunk.write(out, Chunk.END, new Bytes(), new Bytes(), scratch);
        }
    }
}
