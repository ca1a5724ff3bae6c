package dev.carom.debug.internal;

import dev.carom.debug.Debugger;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.FrameSink;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.RecordingException;
import dev.carom.debug.internal.run.CommandProcessor;
import dev.carom.debug.internal.run.DebuggerThread;
import dev.carom.debug.internal.run.EmbeddedDebugger;
import dev.carom.debug.internal.run.FrameBuilder;
import dev.carom.debug.internal.tick.HeadlessRun;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes each kind of {@link Target}. */
public final class Targets {
    private static volatile @Nullable Function<Debugger, EmbeddedDebugger> access;

    private Targets() {}

    /** Gives this package access to the internals of {@link Debugger}, without adding to its public API. */
    public static void grantAccess(Function<Debugger, EmbeddedDebugger> accessor) {
        access = accessor;
    }

    /** Starts a thread that shows a document in edit mode. */
    public static Target scene(Scene scene) {
        return scene(scene, Debugger.DEFAULT_HISTORY_BYTES);
    }

    public static Target scene(Scene scene, long historyBytes) {
        return DebuggerThread.start(
                EnumSet.allOf(Ability.class), mailbox -> CommandProcessor.ofScene(mailbox, scene, historyBytes));
    }

    /** Tells by its name whether a file is a recording. */
    public static boolean isRecording(Path file) {
        return Recording.canOpen(file.toString());
    }

    /** Reads a recording through once. What it returns starts a thread that shows it, paused at its first tick. */
    public static Supplier<Target> readRecording(Path file) throws IOException {
        try {
            RecordedTimeline timeline = RecordedTimeline.open(file);
            return () -> DebuggerThread.start(file, timeline);
        } catch (RecordingException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Starts a thread that shows the games that connect to a listener, which it closes in the end. */
    public static Target of(GameListener listener) {
        return DebuggerThread.start(listener);
    }

    /** Returns the target of a game, which is served whenever the game pumps. Closing it lets the game run on. */
    public static Target of(Debugger debugger) {
        return Objects.requireNonNull(access).apply(debugger).target();
    }

    /** Runs a scene for so many ticks on the caller's thread, and returns its frame. */
    public static Frame frameAt(Scene scene, long ticks, FrameRequest frameRequest) {
        List<Frame> frames = new ArrayList<>();
        frames(scene, ticks, ticks, frameRequest, (tick, frame) -> frames.add(frame.get()));
        return frames.get(0);
    }

    /** Runs a scene on the caller's thread, and offers a range of its ticks to a sink. */
    public static void frames(Scene scene, long from, long to, FrameRequest frameRequest, FrameSink sink) {
        try (HeadlessRun run = new HeadlessRun(scene, 0)) {
            for (long tick = 0; tick <= to; tick++) {
                if (tick > 0) {
                    run.step();
                }
                if (tick >= from) {
                    sink.offer(tick, () -> FrameBuilder.single(run.view(), run.loaded(), frameRequest));
                }
            }
        }
    }

    /** Offers a range of a recording's ticks to a sink. */
    public static void frames(
            RecordedTimeline timeline, long from, long to, FrameRequest frameRequest, FrameSink sink) {
        for (long tick = from; tick <= to; tick++) {
            timeline.goTo(tick);
            sink.offer(tick, () -> frameOf(timeline, frameRequest));
        }
    }

    private static Frame frameOf(RecordedTimeline timeline, FrameRequest frameRequest) {
        return timeline.guarded(() -> FrameBuilder.single(timeline.view(), LoadedScene.NOTHING, frameRequest));
    }

    /** Returns the frame of a recorded tick, or of the nearest that there is. */
    public static Frame frameAt(Path recording, int run, long tick, FrameRequest frameRequest) {
        try (RecordedTimeline timeline = RecordedTimeline.open(recording, run)) {
            timeline.goTo(Math.max(timeline.first(), Math.min(tick, timeline.last())));
            return frameOf(timeline, frameRequest);
        }
    }
}
