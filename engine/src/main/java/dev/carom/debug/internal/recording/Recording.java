package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.stream.StreamReader;
import dev.carom.ecs.internal.Capacity;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An open recording file, with an index of its runs. */
public final class Recording implements AutoCloseable {
    public static final String EXTENSION = ".carom-rec";

    /** What every recording starts with. */
    public static final String MAGIC = Chunk.MAGIC;

    /** Chooses the last run, where a number from 1 chooses another. */
    public static final int LAST_RUN = 0;

    private final Path path;
    private final FileChannel file;
    private final @Nullable StreamImport stream;
    private final List<RecordedRun> runs = new ArrayList<>();
    private long[] valuePositions = {};
    private int valueChunks;

    /** Counts the ticks and rollbacks, the replaced ones too. */
    private long tickChunks;

    private int format;

    /** The position of a start chunk whose first tick has yet to come, or 0. */
    private long pendingStart;

    private boolean finished;

    /** Where the first chunk starts that is not in the index. */
    private long indexed = Chunk.FILE_HEADER_BYTES;

    private Recording(Path path, FileChannel file, @Nullable StreamImport stream) {
        this.stream = stream;
        this.path = path;
        this.file = file;
    }

    /**
     * Checks a file from its start, and keeps it up to its last intact tick. A stream is first recorded to a temporary file.
     *
     * @throws RecordingException if it is no recording, is of a newer format, or holds no whole tick
     */
    static Recording open(Path path) {
        try {
            if (!path.toString().toLowerCase(Locale.ROOT).endsWith(StreamReader.EXTENSION)) {
                return open(path, FileChannel.open(path), null);
            }
            StreamImport stream = new StreamImport(path);
            return open(path, stream.recording.file, stream);
        } catch (IOException e) {
            throw RecordingException.of(path, "cannot be read", e);
        }
    }

    /** Takes over an open file, and the stream that fills it if there is one. */
    static Recording open(Path path, FileChannel file, @Nullable StreamImport stream) {
        Recording recording = new Recording(path, file, stream);
        try {
            recording.load();
            return recording;
        } catch (IOException | RuntimeException e) {
            recording.close();
            throw e instanceof IOException failure
                    ? RecordingException.of(path, "cannot be read", failure)
                    : (RuntimeException) e;
        }
    }

    private void load() throws IOException {
        if (stream != null) {
            stream.readAll();
            if (!stream.recording.hasTicks()) {
                throw new RecordingException(path, stream.problem().orElse("holds no tick"));
            }
        }
        checkHeader();
        index();
        if (runs.isEmpty()) {
            throw new RecordingException(
                    path, finished ? "holds no tick" : "is cut off or damaged before its first tick");
        }
    }

    /** Tells by its name whether a file is a recording, or a stream that opens as one. */
    public static boolean canOpen(String file) {
        return Stream.of(EXTENSION, StreamReader.EXTENSION).anyMatch(file.toLowerCase(Locale.ROOT)::endsWith);
    }

    private void checkHeader() throws IOException {
        if (file.size() == 0) {
            throw new RecordingException(path, "is empty");
        }
        ByteBuffer header = Chunk.readFully(file, 0, (int) Math.min(file.size(), Chunk.FILE_HEADER_BYTES));
        if (header.remaining() < Chunk.FILE_HEADER_BYTES
                || !StandardCharsets.US_ASCII
                        .decode(header.slice(0, Chunk.MAGIC.length()))
                        .toString()
                        .equals(Chunk.MAGIC)) {
            throw new RecordingException(
                    path, "is not a Carom recording. One is made by carom run SCENE --record FILE" + EXTENSION);
        }
        format = header.getInt(Chunk.MAGIC.length());
        if (format < 1 || format > Chunk.FORMAT) {
            throw new RecordingException(
                    path,
                    "is of format " + Integer.toUnsignedString(format)
                            + ", and this version of Carom reads formats up to " + Chunk.FORMAT);
        }
    }

    /** Indexes what was added to the file since it was last read, and tells whether that changed the ticks. */
    boolean catchUp() {
        long before = tickChunks;
        try {
            if (stream != null) {
                stream.readMore();
            }
            index();
        } catch (IOException e) {
            throw RecordingException.of(path, "cannot be read", e);
        }
        return tickChunks > before;
    }

    private void index() throws IOException {
        long size = file.size();
        while (!finished && indexed < size) {
            Optional<Chunk> chunk = Chunk.read(file, indexed);
            if (chunk.isEmpty() || !note(chunk.get(), indexed)) {
                return;
            }
            indexed = chunk.get().end();
        }
    }

    long indexedBytes() {
        return indexed;
    }

    /** Tells whether it has its end mark, after which it cannot grow. */
    boolean isWhole() {
        return finished;
    }

    /** Copies the indexed bytes from a position on, and returns where they end. */
    long copyTo(OutputStream out, long from) throws IOException {
        for (long at = from, count; at < indexed; at += count) {
            count = file.transferTo(at, indexed - at, Channels.newChannel(out));
            if (count == 0) {
                throw new IOException(path + " became shorter while it was open");
            }
        }
        return indexed;
    }

    /** Returns whether to read on. A kind of chunk that a later version adds is skipped. */
    private boolean note(Chunk chunk, long position) {
        if (chunk.kind() == Chunk.START) {
            pendingStart = position;
        } else if (chunk.kind() == Chunk.VALUES) {
            valuePositions = Capacity.fit(valuePositions, valueChunks + 1);
            valuePositions[valueChunks++] = position;
        } else if (chunk.kind() == Chunk.TICK || chunk.kind() == Chunk.LIGHT_TICK) {
            return noteTick(chunk.head(), position);
        } else if (chunk.kind() == Chunk.ROLLBACK
                && !runs.isEmpty()
                && chunk.head().remaining() >= Long.BYTES) {
            tickChunks++;
            run(LAST_RUN).truncate(chunk.head().getLong());
        }
        finished = chunk.kind() == Chunk.END;
        return !finished;
    }

    private boolean noteTick(ByteBuffer head, long position) {
        if (head.remaining() < 2 * Long.BYTES + 1) {
            return false;
        }
        long tick = head.getLong();
        boolean isKey = head.get() != 0;
        if (pendingStart != 0 && isKey && tick >= 0 && tick < Long.MAX_VALUE / 2) {
            runs.add(new RecordedRun(pendingStart, tick));
            pendingStart = 0;
        } else if (runs.isEmpty() || !run(LAST_RUN).accepts(tick, isKey)) {
            return false;
        }
        tickChunks++;
        run(LAST_RUN).put(tick, isKey, head, position);
        return true;
    }

    Path path() {
        return path;
    }

    int format() {
        return format;
    }

    int runCount() {
        return runs.size();
    }

    /**
     * Returns a run by its number.
     *
     * @throws RecordingException if there is no such run
     */
    RecordedRun run(int number) {
        if (number < 0 || number > runs.size()) {
            throw new RecordingException(
                    path,
                    "has no run " + number + "; it holds "
                            + (runs.size() == 1 ? "only one" : "runs 1 to " + runs.size()));
        }
        return runs.get((number == LAST_RUN ? runs.size() : number) - 1);
    }

    /** Says why the file ends early, if it does. */
    Optional<String> truncationNotice() {
        long last = run(LAST_RUN).lastTick();
        if (stream != null) {
            return stream.problem().map(problem -> path + ", " + problem + ". It opens up to tick " + last);
        }
        return finished
                ? Optional.empty()
                : Optional.of(path + " is cut off or damaged after tick " + last + ", and opens that far");
    }

    int valueChunks() {
        return valueChunks;
    }

    ByteBuffer valuesBody(int number) {
        return body(valuePositions[Objects.checkIndex(number, valueChunks)]);
    }

    ByteBuffer body(long position) {
        try {
            return Chunk.read(file, position)
                    .orElseThrow(() -> new RecordingException(path, "was changed while it was open"))
                    .body();
        } catch (IOException e) {
            throw RecordingException.of(path, "cannot be read", e);
        }
    }

    @Override
    public void close() {
        try (stream) {
            file.close();
        } catch (IOException e) {
            throw RecordingException.of(path, "cannot be closed", e);
        }
    }

    /** Returns a chunk as it is in the file. */
    ByteBuffer raw(long position) throws IOException {
        long end = Chunk.read(file, position)
                .orElseThrow(() -> new RecordingException(path, "was changed while it was open"))
                .end();
        return Chunk.readFully(file, position, (int) (end - position));
    }

    long valuesPosition(int number) {
        return valuePositions[number];
    }
}
