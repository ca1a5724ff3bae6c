package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.history.LiveTimeline;
import dev.carom.debug.internal.history.Write;
import dev.carom.debug.internal.recording.Recorder;
import dev.carom.debug.internal.recording.RecordingException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The recording of a run, if there is one. A failure ends the recording and is reported, but the run goes on. */
final class RunRecorder {
    private final EventQueue events;
    private @Nullable Recorder recorder;
    private @Nullable RecordingException failure;
    private long tick;

    RunRecorder(EventQueue events) {
        this.events = events;
    }

    void open(Path file, boolean isLight) {
        finish();
        failure = null;
        recorder = Recorder.create(file).light(isLight);
    }

    boolean isOpen() {
        return recorder != null;
    }

    String fileName() {
        return recorder == null ? "" : recorder.file().toString();
    }

    /** Writes the tick in view. */
    void write(LiveTimeline timeline, List<Write> writesBefore) {
        ifOpen(open -> {
            tick = timeline.tick();
            open.write(timeline.view(), timeline.loaded(), writesBefore);
        });
    }

    void truncate(long lastTick) {
        ifOpen(open -> open.truncate(lastTick));
    }

    void startRun() {
        ifOpen(Recorder::startRun);
    }

    private void ifOpen(Consumer<Recorder> work) {
        try {
            if (recorder != null) {
                work.accept(recorder);
            }
        } catch (RecordingException e) {
            fail(e);
            finish();
        }
    }

    /** Writes the last tick, unless edits have changed it since it ran. Then the recording starts with the next. */
    void writePresent(LiveTimeline timeline) {
        if (timeline.isAtPresent() && !timeline.hasEdits()) {
            write(timeline, List.of());
        }
    }

    /** Simulates some ticks of the run in view again, and writes them. */
    void writeHistory(LiveRun run, TimelineScanner scanner, long from, long to, BooleanSupplier cancelled) {
        LiveTimeline timeline = run.timeline;
        try {
            scanner.scan(timeline, from, to, cancelled, view -> {
                view.events().hits.clear();
                view.events().hits.addAll(run.hitsIn(view.tick()));
                write(timeline, timeline.writesBefore());
                return isOpen();
            });
            if (timeline.isFinished()) {
                startRun();
            }
        } catch (CancellationException e) {
            events.add(DebugEvent.of(
                    timeline.tick(),
                    DebugEvent.Kind.NOTICE,
                    "The recording was cancelled. " + fileName() + " holds the ticks up to " + tick));
            finish();
        }
    }

    void finish() {
        Recorder finished = recorder;
        recorder = null;
        try {
            if (finished != null) {
                finished.close();
            }
        } catch (RecordingException e) {
            fail(e);
        }
    }

    private void fail(RecordingException e) {
        if (failure == null) {
            failure = e;
            events.add(DebugEvent.of(
                    tick, DebugEvent.Kind.ERROR, e.getMessage() + ". The recording keeps the ticks before"));
        }
    }

    /** Throws what ended the last recording early, once. */
    void throwFailure() {
        RecordingException thrown = failure;
        failure = null;
        if (thrown != null) {
            throw thrown;
        }
    }
}
