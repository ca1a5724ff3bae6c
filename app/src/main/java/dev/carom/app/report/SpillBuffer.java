package dev.carom.app.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** An output buffer that spills to a temporary file past a size limit. */
final class SpillBuffer extends OutputStream {
    private final int memoryLimit;
    private final ByteArrayOutputStream latest = new ByteArrayOutputStream();
    private @Nullable FileChannel earlier;

    SpillBuffer(int memoryLimit) {
        this.memoryLimit = memoryLimit;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        latest.write(bytes, offset, length);
        if (latest.size() > memoryLimit) {
            spill();
        }
    }

    private void spill() throws IOException {
        try {
            if (earlier == null) {
                earlier = FileChannel.open(
                        Files.createTempFile("carom-", ".tmp"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            latest.writeTo(Channels.newOutputStream(earlier));
            latest.reset();
        } catch (IOException e) {
            throw new IOException(
                    "cannot keep the events in a temporary file (" + e.getMessage()
                            + "); --every prints them as the run goes",
                    e);
        }
    }

    /** Writes out the content, and empties the buffer. */
    void drainTo(OutputStream out) throws IOException {
        if (earlier != null) {
            Channels.newInputStream(earlier.position(0)).transferTo(out);
            earlier.truncate(0);
        }
        latest.writeTo(out);
        latest.reset();
    }

    @Override
    public void close() throws IOException {
        if (earlier != null) {
            earlier.close();
        }
    }
}
