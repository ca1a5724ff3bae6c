package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.FrameSink;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.RecordingTrimmer;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Hands out a range of the history, as a recording or as frames. */
final class RangeExport {
    private final TimelineHolder source;
    private final TimelineScanner scanner;
    private final EventQueue events;
    private BooleanSupplier cancelled = () -> false;

    RangeExport(TimelineHolder source, TimelineScanner scanner, EventQueue events) {
        this.source = source;
        this.scanner = scanner;
        this.events = events;
    }

    void setCancelled(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    Path record(long from, long to, Path file) {
        requireTicks(from, to);
        if (source.timeline() instanceof RecordedTimeline recorded) {
            RecordingTrimmer.trim(recorded, from, to, file, done -> {
                if (cancelled.getAsBoolean()) {
                    throw new CancellationException();
                }
            });
            return file;
        }
        RunRecorder recorder = new RunRecorder(events);
        recorder.open(file, false);
        recorder.writeHistory(source.live(), scanner, from, to, cancelled);
        boolean isWhole = recorder.isOpen();
        recorder.finish();
        recorder.throwFailure();
        if (!isWhole) {
            throw new CancellationException();
        }
        return file;
    }

    long frames(long from, long to, FrameRequest request, FrameSink sink) {
        requireTicks(from, to);
        Timeline timeline = source.timeline();
        scanner.scan(timeline, from, to, cancelled, view -> {
            sink.offer(view.tick(), () -> FrameBuilder.single(view, timeline.loaded(), request));
            return true;
        });
        return to;
    }

    private void requireTicks(long from, long to) {
        Timeline timeline = source.timeline();
        if (from < timeline.first() || to > timeline.last()) {
            throw new IllegalArgumentException(
                    "The history now holds only ticks " + timeline.first() + " to " + timeline.last());
        }
    }
}
