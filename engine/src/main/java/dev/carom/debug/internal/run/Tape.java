package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.history.LiveTimeline;
import dev.carom.debug.internal.history.Write;
import dev.carom.debug.internal.recording.Recorder;
import dev.carom.debug.internal.recording.RecordingException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The recording of a run, if there is one. A failure ends the recording and is reported, but the run goes on. */
final class Tape {
    private final EventQueue events;
    private @Nullable Recorder recorder;
    private @Nullable RecordingException failure;
    private long tick;

    Tape(EventQueue events) {
        this.events = events;
    }

    void open(Path file) {
        finish();
        failure = null;
        recorder = Recorder.create(file);
    }

    boolean isOpen() {
        return recorder != null;
    }

    String fileName() {
        return recorder == null ? "" : recorder.file().toString();
    }

    /** Writes the tick in view. */
    void write(LiveTimeline timeline, List<Write> writesBefore) {
        if (recorder == null) {
            return;
        }
        try {
            tick = timeline.tick();
            recorder.write(timeline.moment(), timeline.loaded(), writesBefore);
        } catch (RecordingException e) {
            fail(e);
            finish();
        }
    }

    void finish() {
        try (Recorder finished = recorder) {
            recorder = null;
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
