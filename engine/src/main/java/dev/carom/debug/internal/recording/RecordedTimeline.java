package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.history.TickSeries;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.tick.PhysicsQueries;
import dev.carom.simulation.Simulation;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a recording, without simulating anything. */
public final class RecordedTimeline implements Timeline {
    private final Recording recording;
    private final ColumnReader columns = new ColumnReader();
    private final ValuePoolReader values;
    private final RecordedTickView view;
    private RecordedRun run;
    private int runNumber;
    private long tick;
    /** The tick that the columns hold, or -1. */
    private long decoded = -1;

    /** Where that tick is in the file. A rollback gives it another position. */
    private long decodedPosition;

    private @Nullable Simulation rebuilt;
    private long rebuiltPosition;

    private RecordedTimeline(Recording recording) {
        this.recording = recording;
        values = new ValuePoolReader(recording::valuesBody);
        view = new RecordedTickView(columns, values, this::physics);
        run = recording.run(Recording.LAST_RUN);
    }

    /** Opens the last run. */
    public static RecordedTimeline open(Path file) {
        return open(file, Recording.LAST_RUN);
    }

    /**
     * Opens a run of a recording at its first tick.
     *
     * @throws RecordingException if it cannot be read
     */
    public static RecordedTimeline open(Path file, int run) {
        return open(Recording.open(file), run);
    }

    static RecordedTimeline open(Recording recording, int run) {
        RecordedTimeline timeline = new RecordedTimeline(recording);
        try {
            timeline.showRun(run);
            timeline.view();
            return timeline;
        } catch (RecordingException e) {
            timeline.close();
            throw e;
        }
    }

    /** Returns a second position in the same run, which needs no closing and ends with this one. */
    public RecordedTimeline fork() {
        RecordedTimeline fork = new RecordedTimeline(recording);
        fork.showRun(runNumber);
        return fork;
    }

    public boolean isInRunOf(RecordedTimeline other) {
        return run.equals(other.run);
    }

    Recording recording() {
        return recording;
    }

    /** Takes in what was added to the file since it was last read, and tells whether there was any. */
    public boolean catchUp() {
        boolean hasGrown = recording.catchUp();
        tick = Math.min(tick, last());
        return hasGrown;
    }

    /** Tells whether the file has its end mark, after which it cannot grow. */
    public boolean isWhole() {
        return recording.isWhole();
    }

    /** Returns a number that rises whenever the file grows. */
    public long revision() {
        return recording.indexedBytes();
    }

    /** Returns the last tick that was there at a {@link #revision}, and that no rollback has replaced since. */
    public long lastUnchangedSince(long revision) {
        return run.lastTickBefore(revision);
    }

    /** Throws a {@link RecordingException} unless the run holds all of these ticks. */
    public void requireTicks(long from, long to) {
        if (from < first() || to > last() || from > to) {
            throw new RecordingException(
                    recording.path(),
                    "has no ticks " + from + " to " + to + "; it holds ticks " + first() + " to " + last());
        }
    }

    /** Says so if the file ends early. */
    public Optional<String> truncationNotice() {
        return recording.truncationNotice();
    }

    /** Tells whether Carom 1.0.0 made it. That solver gave other results, and its snapshots have another layout. */
    public boolean isOfFirstSolver() {
        return recording.format() == 1;
    }

    /** Returns the state's hash in any recorded tick. */
    public long hash(long ofTick) {
        return run.hash(ofTick);
    }

    /** Returns the snapshot of the first tick. It is empty where that tick can be rebuilt from its components. */
    byte[] startSnapshot() {
        ByteBuffer body = recording.body(run.startPosition);
        byte[] bytes = new byte[body.remaining()];
        body.get(bytes);
        return bytes;
    }

    @Override
    public RunStatus.Runs runs() {
        return new RunStatus.Runs(1, runNumber, recording.runCount());
    }

    @Override
    public void showRun(int number) {
        run = recording.run(number);
        runNumber = number == Recording.LAST_RUN ? recording.runCount() : number;
        tick = run.firstTick;
        decoded = -1;
        closeRebuilt();
    }

    @Override
    public boolean isFinished() {
        return true;
    }

    @Override
    public RecordedTickView view() {
        if (decoded != tick || !isDecodedCurrent()) {
            guarded(this::decode);
        }
        return view;
    }

    private boolean isDecodedCurrent() {
        return decoded >= first() && decoded <= last() && run.position(decoded) == decodedPosition;
    }

    private boolean decode() {
        long key = run.keyTickFor(tick);
        long from = decoded >= key && decoded < tick && isDecodedCurrent() ? decoded + 1 : key;
        decoded = -1;
        for (long next = from; next <= tick; next++) {
            columns.apply(recording.body(run.position(next)), next == key);
        }
        if (from == key) {
            values.age();
        }
        view.refresh(tick);
        decoded = tick;
        decodedPosition = run.position(tick);
        return true;
    }

    /**
     * Does work on the recorded data. A file can pass its checksums and still make no sense, which shows as an
     * exception of almost any kind.
     *
     * @throws RecordingException in place of any such exception
     */
    @Override
    public <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (RecordingException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new RecordingException(recording.path(), "is damaged in tick " + tick, e);
        }
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public long first() {
        return run.firstTick;
    }

    @Override
    public long last() {
        return run.lastTick();
    }

    @Override
    public boolean advance() {
        boolean hasNext = tick < last();
        tick += hasNext ? 1 : 0;
        return hasNext;
    }

    @Override
    public void jumpToward(long wanted) {
        tick = wanted;
    }

    @Override
    public TickSeries metrics() {
        return run.metrics;
    }

    private PhysicsQueries physics() {
        if (rebuilt == null || rebuiltPosition != run.position(tick)) {
            closeRebuilt();
            Simulation simulation = Simulation.create(1);
            rebuilt = simulation;
            guarded(() -> new KnownTypes().rebuild(view(), simulation));
            rebuiltPosition = run.position(tick);
        }
        return new PhysicsQueries(rebuilt);
    }

    /** Frees the world that queries were answered from. */
    public void closeRebuilt() {
        if (rebuilt != null) {
            rebuilt.close();
            rebuilt = null;
        }
    }

    @Override
    public void close() {
        closeRebuilt();
        recording.close();
    }
}
