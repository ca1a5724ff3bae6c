package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.stream.TickSink;
import dev.carom.debug.internal.tick.SourceTick;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A recording of a stream in a temporary file, which one thread may write while another reads it. Closing deletes the file. */
public final class TemporaryRecording implements TickSink, AutoCloseable {
    /** An endless stream must not fill the disk. */
    private static final long MIN_FREE_BYTES = 256L << 20;

    private static final int TICKS_PER_SPACE_CHECK = 16;

    final FileChannel file;

    private final Path name;
    private final FileStore disk;
    private final Recorder recorder;
    private volatile long ticksWritten;

    /**
     * Makes the file.
     *
     * @param name stands for the recording in messages
     */
    public TemporaryRecording(Path name) throws IOException {
        Path path = Files.createTempFile("carom-stream-", Recording.EXTENSION);
        this.name = name;
        disk = Files.getFileStore(path.resolveSibling("."));
        file = FileChannel.open(
                path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        recorder = new Recorder(name, Channels.newOutputStream(file));
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // There is one writer at a time.
    public void accept(SourceTick tick) {
        try {
            if (ticksWritten % TICKS_PER_SPACE_CHECK == 0 && disk.getUsableSpace() < MIN_FREE_BYTES) {
                throw new IOException("the temporary folder has less than " + (MIN_FREE_BYTES >> 20) + " MB left");
            }
        } catch (IOException e) {
            throw RecordingException.of(name, "cannot be recorded at tick " + tick.tick(), e);
        }
        recorder.accept(tick);
        ticksWritten++;
    }

    @Override
    public void startRun() {
        recorder.startRun();
    }

    public boolean hasTicks() {
        return ticksWritten > 0;
    }

    /** Opens it for reading, once it {@link #hasTicks}. Closing that timeline closes this too. */
    public RecordedTimeline open() {
        return RecordedTimeline.open(Recording.open(name, file, null), Recording.LAST_RUN);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
