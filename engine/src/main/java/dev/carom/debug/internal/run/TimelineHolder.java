package dev.carom.debug.internal.run;

import dev.carom.debug.internal.history.Timeline;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.simulation.Simulation;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Holds the current timeline, and replaces it when a scene is played, stopped or opened. */
final class TimelineHolder implements AutoCloseable {

    /** One core is left to the window, which would otherwise stutter whenever the run cannot keep up. */
    private static final int THREADS =
            Math.max(1, Math.min(8, Runtime.getRuntime().availableProcessors() - 1));

    final RunRecorder recorder;
    final AudioOutput audio;

    private final EventQueue events;
    private final long budget;
    private final LongConsumer onRewrite;
    private @Nullable Timeline timeline;
    private @Nullable LiveRun live;
    private @Nullable Follower follower;

    /**
     * Makes a holder with no timeline yet.
     *
     * @param onRewrite is given the tick after which history was replaced, or -1 for a new run
     */
    TimelineHolder(EventQueue events, RunRecorder recorder, long budget, LongConsumer onRewrite) {

        this.events = events;
        this.recorder = recorder;
        this.budget = budget;
        this.onRewrite = onRewrite;
        audio = new AudioOutput(events::addNotice);
    }

    Timeline timeline() {
        return Objects.requireNonNull(timeline);
    }

    Optional<LiveRun> ifLive() {
        return Optional.ofNullable(live);
    }

    LiveRun live() {
        return ifLive().orElseThrow(() -> new IllegalStateException("A recording cannot be changed"));
    }

    /** Returns what follows the recording in view. */
    Optional<Follower> follower() {
        return Optional.ofNullable(follower);
    }

    void follow(Follower next) {
        follower = next;
    }

    /** Returns the file being written, or nothing. */
    String recordingFile() {
        return follower().map(Follower::copyName).orElseGet(recorder::fileName);
    }

    void show(Timeline recording) {
        timeline = recording;
    }

    /** Builds a fresh world, as the command line does. If the scene is refused, the old world stays. */
    void load(Scene scene, boolean keepsHistory) {
        Simulation simulation = Simulation.create(THREADS);
        LoadedScene loaded;
        try {
            loaded = LoadedScene.load(scene, simulation.world());
            ifLive().ifPresent(LiveRun::close);
        } catch (RuntimeException | OutOfMemoryError e) {
            simulation.close();
            throw e;
        }
        attach(simulation, loaded, keepsHistory);
        audio.connect(simulation.world());
    }

    void attach(Simulation simulation, LoadedScene loaded, boolean keepsHistory) {
        // The old history goes before the new one is made: both may not fit the heap.
        live = null;
        timeline = null;
        live = new LiveRun(simulation, loaded, keepsHistory ? budget : 0, events, recorder, onRewrite);
        timeline = live.timeline;
        onRewrite.accept(-1);
    }

    @Override
    public void close() {
        recorder.finish();
        audio.close();
        if (live != null) {
            live.close();
        } else if (follower != null) {
            follower.close();
        }
    }
}
