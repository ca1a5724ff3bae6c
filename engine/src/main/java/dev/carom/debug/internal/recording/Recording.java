package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.history.TickSeries;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.ecs.internal.Capacity;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;

/** An open recording: where each of its whole ticks lies, with its hash and its measures. */
public final class Recording implements AutoCloseable {
    public static final String EXTENSION = ".carom-rec";

    /** What every recording starts with. */
    public static final String MAGIC = Chunk.MAGIC;

    private final Path path;
    private final FileChannel file;
    private final BitSet keys = new BitSet();
    private TickSeries measures = new TickSeries(Metric.COUNT);
    private long[] valuePositions = {};
    private int valueChunks;
    private long[] tickPositions = {};
    private long[] hashes = {};
    private int ticks;
    private long firstTick;
    private long startPosition;
    private long nextStartPosition;
    private boolean finished;

    private Recording(Path path, FileChannel file) {
        this.path = path;
        this.file = file;
    }

    /**
     * Checks a file from its start, and keeps it as far as it is whole.
     *
     * @throws RecordingException if it is no recording, is of a newer format, or holds no whole tick
     */
    static Recording open(Path path) {
        try {
            Recording recording = new Recording(path, FileChannel.open(path));
            try {
                recording.checkHeader();
                recording.index();
                return recording;
            } catch (IOException | RuntimeException e) {
                recording.close();
                throw e;
            }
        } catch (IOException e) {
            throw RecordingException.of(path, "cannot be read", e);
        }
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
        int format = header.getInt(Chunk.MAGIC.length());
        if (format != Chunk.FORMAT) {
            throw new RecordingException(
                    path,
                    "is of format " + Integer.toUnsignedString(format) + ", and this version of Carom reads format "
                            + Chunk.FORMAT);
        }
    }

    private void index() throws IOException {
        long position = Chunk.FILE_HEADER_BYTES;
        Optional<Chunk> chunk = Chunk.read(file, position);
        while (chunk.isPresent() && note(chunk.get(), position)) {
            position = chunk.get().end();
            chunk = Chunk.read(file, position);
        }
        if (ticks == 0) {
            throw new RecordingException(
                    path, finished ? "holds no tick" : "is cut off or damaged before its first tick");
        }
    }

    /** Returns whether to read on. A kind of chunk that a later version adds is skipped. */
    private boolean note(Chunk chunk, long position) {
        if (chunk.kind() == Chunk.START) {
            nextStartPosition = position;
        } else if (chunk.kind() == Chunk.VALUES) {
            valuePositions = Capacity.fit(valuePositions, valueChunks + 1);
            valuePositions[valueChunks++] = position;
        } else if (chunk.kind() == Chunk.TICK) {
            return noteTick(chunk.head(), position);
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
        if (nextStartPosition != startPosition && isKey && tick >= 0 && tick < Long.MAX_VALUE / 2) {
            startPosition = nextStartPosition;
            firstTick = tick;
            measures = new TickSeries(Metric.COUNT);
        } else if (ticks == 0 || tick <= firstTick || tick > lastTick() + 1 || (tick <= lastTick() && !isKey)) {
            return false;
        }
        int place = (int) (tick - firstTick);
        ticks = place + 1;
        tickPositions = Capacity.fit(tickPositions, ticks);
        hashes = Capacity.fit(hashes, ticks);
        tickPositions[place] = position;
        hashes[place] = head.getLong();
        keys.set(place, isKey);
        float[] numbers = new float[Math.min(Metric.COUNT, head.remaining() / Float.BYTES)];
        head.asFloatBuffer().get(numbers);
        measures.set(tick, numbers);
        return true;
    }

    Path path() {
        return path;
    }

    long firstTick() {
        return firstTick;
    }

    long lastTick() {
        return firstTick + ticks - 1;
    }

    boolean isFinished() {
        return finished;
    }

    TickSeries measures() {
        return measures;
    }

    long hash(long tick) {
        return hashes[(int) (tick - firstTick)];
    }

    /** Returns the latest key tick that is not after this one. */
    long keyTickFor(long tick) {
        return firstTick + keys.previousSetBit((int) (tick - firstTick));
    }

    ByteBuffer tickBody(long tick) {
        return body(tickPositions[(int) (tick - firstTick)]);
    }

    ByteBuffer valuesBody(int number) {
        return body(valuePositions[Objects.checkIndex(number, valueChunks)]);
    }

    /** Returns the snapshot of the first tick. It is empty where that tick can be rebuilt from its components. */
    byte[] startSnapshot() {
        ByteBuffer body = body(startPosition);
        byte[] bytes = new byte[body.remaining()];
        body.get(bytes);
        return bytes;
    }

    private ByteBuffer body(long position) {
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
        try {
            file.close();
        } catch (IOException e) {
            throw RecordingException.of(path, "cannot be closed", e);
        }
    }
}
