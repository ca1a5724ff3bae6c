package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.stream.StreamReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;

/** Turns a stream's file into a temporary recording, and goes on as the file grows. */
final class StreamImport implements AutoCloseable {
    private static final int STEP_BYTES = 1 << 20;

    final TemporaryRecording recording;

    private final FileChannel in;
    private StreamReader reader;
    private long position;
    private Optional<String> problem = Optional.empty();

    StreamImport(Path path) throws IOException {
        in = FileChannel.open(path);
        try {
            recording = new TemporaryRecording(path);
        } catch (IOException e) {
            in.close();
            throw e;
        }
        reader = new StreamReader(hello -> recording);
    }

    /** Reads all that the file holds now. */
    void readAll() throws IOException {
        problem = reader.readToEnd(Channels.newInputStream(in));
        position = in.position();
    }

    /** Reads some of what was added since. A file that has shrunk was begun anew by its game, which starts a run. */
    void readMore() throws IOException {
        long size = in.size();
        if (size < position) {
            position = 0;
            reader = new StreamReader(hello -> recording);
        }
        if (size > position) {
            ByteBuffer added = ByteBuffer.allocate((int) Math.min(STEP_BYTES, size - position));
            in.read(added, position);
            position += added.position();
            problem = reader.readToEnd(new ByteArrayInputStream(added.array(), 0, added.position()));
        }
    }

    /** Returns the line at which the stream ends and why, if it does not end cleanly. */
    Optional<String> problem() {
        return problem;
    }

    @Override
    public void close() throws IOException {
        try (in) {
            recording.close();
        }
    }
}
