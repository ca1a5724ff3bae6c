package dev.carom.debug.internal.recording;

import dev.carom.scene.internal.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Copies a growing recording into a file, chunk by chunk. */
public final class RecordingCopy implements AutoCloseable {
    private final Recording source;
    private final Path file;
    private final OutputStream out;
    private long copied;

    /**
     * Copies the ticks so far. A file that exists is replaced only once they are written.
     *
     * @throws RecordingException if it cannot be written, as the other methods do
     */
    public RecordingCopy(RecordedTimeline timeline, Path file) {
        source = timeline.recording();
        this.file = file;
        try {
            if (Files.exists(file) && Files.exists(source.path()) && Files.isSameFile(file, source.path())) {
                throw new RecordingException(file, "is the file being read; choose another name");
            }
            AtomicFile.write(file, draft -> copied = source.copyTo(draft, 0));
            out = Files.newOutputStream(file, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw RecordingException.of(file, "cannot be written", e);
        }
    }

    public Path file() {
        return file;
    }

    /** Copies the ticks that have come since. */
    public void update() {
        try {
            copied = source.copyTo(out, copied);
        } catch (IOException e) {
            throw RecordingException.of(file, "cannot be written", e);
        }
    }

    /** Marks the copy as whole, and closes it. */
    @Override
    public void close() {
        try (out) {
            source.copyTo(out, copied);
            Chunk.write(out, Chunk.END, new Bytes(), new Bytes(), new Bytes());
        } catch (IOException e) {
            throw RecordingException.of(file, "cannot be finished", e);
        }
    }
}
