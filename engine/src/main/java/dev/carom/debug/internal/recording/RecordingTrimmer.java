package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.scene.internal.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;

/**
 * Copies a range of a recording's ticks to a new file. The first becomes a key tick and the others are copied as they are,
 * so nothing is lost, not even what this version cannot read.
 */
public final class RecordingTrimmer {
    /** No chunk holds more values, so a number with a larger lower half is no reference. */
    private static final int MAX_PLACE = 1 << 24;

    private final Recording recording;
    private final RecordedRun run;
    private final long from;
    private final long to;
    private final DoubleConsumer progress;
    private final ColumnReader columns = new ColumnReader();
    private final BitSet usedValues = new BitSet();

    private RecordingTrimmer(Recording recording, RecordedRun run, long from, long to, DoubleConsumer progress) {
        this.recording = recording;
        this.run = run;
        this.from = from;
        this.to = to;
        this.progress = progress;
    }

    /**
     * Writes some ticks of the run that a timeline shows, both ends included.
     *
     * @param progress gets the share that is done, and may cancel by throwing
     * @throws RecordingException if the run lacks those ticks, or a file cannot be read or written
     */
    public static void trim(RecordedTimeline source, long from, long to, Path output, DoubleConsumer progress) {
        Recording recording = source.recording();
        source.requireTicks(from, to);
        RecordingTrimmer trimmer =
                new RecordingTrimmer(recording, recording.run(source.runs().shown()), from, to, progress);
        byte[] snapshot =
                from == source.first() || ExternalEngine.of(source.view()).isPresent()
                        ? source.startSnapshot()
                        : trimmer.replayToStart(source.runs().shown());
        try {
            AtomicFile.write(output, out -> trimmer.write(out, snapshot));
        } catch (IOException e) {
            throw RecordingException.of(
                    output, "cannot be written", e.getCause() instanceof IOException cause ? cause : e);
        }
    }

    /** Returns the engine's state in the first tick, so that the copy replays. It is empty if the original does not. */
    private byte[] replayToStart(int number) {
        try (Replay replay = Replay.open(recording.path(), number)) {
            while (replay.isSimulating() && replay.recorded().tick() < from && replay.next()) {
                progress.accept((replay.recorded().tick() - run.firstTick) / (to + 1.0 - run.firstTick));
            }
            return replay.snapshot();
        }
    }

    private void write(OutputStream out, byte[] snapshot) throws IOException {
        out.write(Chunk.fileHeader(recording.format()));
        Bytes start = new Bytes();
        start.write(snapshot);
        Chunk.write(out, Chunk.START, new Bytes(), start, new Bytes());
        Bytes keyTick = scanTicks();
        writeValues(out);
        keyTick.writeTo(out);
        for (long tick = from + 1; tick <= to; tick++) {
            out.write(recording.raw(run.position(tick)).array());
        }
        Chunk.write(out, Chunk.END, new Bytes(), new Bytes(), new Bytes());
    }

    /** Notes the values that the ticks may refer to, and returns the chunk of the first one. */
    private Bytes scanTicks() throws IOException {
        Bytes keyTick = new Bytes();
        for (long tick = run.keyTickFor(from); tick <= to; tick++) {
            columns.apply(recording.body(run.position(tick)), run.keyTickFor(tick) == tick);
            if (tick >= from) {
                columns.names()
                        .forEach(name -> Arrays.stream(columns.longs(name)).forEach(this::noteReference));
                progress.accept((tick - run.firstTick) / (to + 1.0 - run.firstTick));
            }
            if (tick == from) {
                writeKeyTick(keyTick);
            }
        }
        return keyTick;
    }

    private void writeKeyTick(OutputStream out) throws IOException {
        ColumnWriter writer = new ColumnWriter();
        writer.begin(true);
        for (String name : new TreeSet<>(columns.names())) {
            long[] bits = columns.longs(name);
            writer.longs(name, bits.length, at -> bits[at]);
        }
        ByteBuffer old = recording.raw(run.position(from));
        Bytes head = new Bytes();
        old.get(Chunk.PREFIX_BYTES, head.extend(old.getInt(1)), 0, old.getInt(1));
        head.array()[Long.BYTES] = 1;
        Chunk.write(out, old.get(0), head, writer.finish(), new Bytes());
    }

    /** As in a conservative garbage collector, whatever looks like a reference counts as one. */
    private void noteReference(long number) {
        if (number >>> 32 < recording.valueChunks() && (number & 0xFFFFFFFFL) < MAX_PLACE) {
            usedValues.set((int) (number >>> 32));
        }
    }

    /** A reference holds its chunk's number, so an unused chunk is emptied and not left out. Values refer only to earlier ones. */
    private void writeValues(OutputStream out) throws IOException {
        for (int chunk = usedValues.length() - 1; chunk >= 0; chunk = usedValues.previousSetBit(chunk - 1)) {
            ByteBuffer values = recording.valuesBody(chunk);
            for (int at = 0; at + Long.BYTES <= values.limit(); at++) {
                noteReference(values.getLong(at));
            }
        }
        Bytes nothing = new Bytes();
        Bytes scratch = new Bytes();
        for (int chunk = 0;
                chunk < usedValues.length() && recording.valuesPosition(chunk) < run.position(to);
                chunk++) {
            if (usedValues.get(chunk)) {
                out.write(recording.raw(recording.valuesPosition(chunk)).array());
            } else {
                Chunk.write(out, Chunk.VALUES, nothing, nothing, scratch);
            }
        }
    }
}
