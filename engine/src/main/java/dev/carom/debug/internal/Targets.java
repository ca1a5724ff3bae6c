package dev.carom.debug.internal;

import dev.carom.debug.Debugger;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.moment.LiveMoment;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.RecordingException;
import dev.carom.debug.internal.run.Driver;
import dev.carom.debug.internal.run.FrameBuilder;
import dev.carom.debug.internal.run.Guest;
import dev.carom.debug.internal.run.Host;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes each kind of {@link Target}. */
public final class Targets {
    private static volatile @Nullable Function<Debugger, Guest> access;

    private Targets() {}

    /** Lets this package reach into a debugger, whose public face stays small. */
    public static void grantAccess(Function<Debugger, Guest> guestOf) {
        access = guestOf;
    }

    /** Starts a thread that shows a document in edit mode. */
    public static Target scene(Scene scene) {
        return scene(scene, Debugger.DEFAULT_HISTORY_BYTES);
    }

    public static Target scene(Scene scene, long historyBytes) {
        return Host.start(Target.Kind.SCENE, mailbox -> Driver.ofScene(mailbox, scene, historyBytes));
    }

    /** Tells by its name whether a file is a recording. */
    public static boolean isRecording(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(Recording.EXTENSION);
    }

    /** Reads a recording through once. What it returns starts a thread that shows it, paused at its first tick. */
    public static Supplier<Target> readRecording(Path file) throws IOException {
        try {
            RecordedTimeline timeline = RecordedTimeline.open(file);
            return () -> Host.start(Target.Kind.RECORDING, mailbox -> Driver.ofRecording(mailbox, timeline));
        } catch (RecordingException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Returns the way into a game. It is served whenever the game pumps. Closing it lets the game run on. */
    public static Target of(Debugger debugger) {
        return Objects.requireNonNull(access).apply(debugger).target();
    }

    /** Runs a scene for so many ticks on the caller's thread, and returns its frame. */
    public static Frame frameAt(Scene scene, long ticks, Interest interest) {
        try (Simulation simulation = Simulation.create()) {
            LoadedScene loaded = LoadedScene.load(scene, simulation.world());
            simulation.detect();
            while (simulation.tick() < ticks) {
                simulation.step();
            }
            return FrameBuilder.single(LiveMoment.of(simulation, scene.layerNames()), loaded, interest);
        }
    }

    /** Returns the frame of a recorded tick, or of the nearest that there is. */
    public static Frame frameAt(Path recording, long tick, Interest interest) {
        try (RecordedTimeline timeline = RecordedTimeline.open(recording)) {
            timeline.goTo(Math.max(timeline.first(), Math.min(tick, timeline.last())));
            return timeline.guarded(() -> FrameBuilder.single(timeline.moment(), LoadedScene.NOTHING, interest));
        }
    }
}
