package dev.carom.debug.internal.history;

import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.scene.LoadedScene;
import java.util.function.Supplier;

/** A seekable sequence of ticks: a simulation with its history, or a recording. */
public interface Timeline extends AutoCloseable {
    /** Returns the current tick, ready to be read. */
    TickView view();

    long tick();

    long first();

    long last();

    /** Returns the runs that can be shown, and the one in view. */
    RunStatus.Runs runs();

    /** Shows one of the {@link #runs}: at its first tick, or at its latest if it is still going on. */
    void showRun(int number);

    /** Tells whether the run in view can get no further ticks. */
    boolean isFinished();

    /** Goes on by one tick. Returns false at the end of a finished run. */
    boolean advance();

    /** Jumps to where {@link #advance} reaches a tick soonest, which may be the current tick or the tick itself. */
    void jumpToward(long tick);

    /** Returns the {@link Metric}s of every tick. */
    TickSeries metrics();

    /** Marks a tick as one that a seek or scan may return to. */
    default void markOrigin(long tick) {}

    /** While browsing, the last tick shows as it ran, without the edits that wait for the next. */
    default void setBrowsing(boolean browsing) {}

    /** Does work that reads the tick. A recording reports a failure in it as damage to its file. */
    default <T> T guarded(Supplier<T> work) {
        return work.get();
    }

    default LoadedScene loaded() {
        return LoadedScene.NOTHING;
    }

    /** Goes to a tick, however long it takes. */
    default void goTo(long tick) {
        jumpToward(tick);
        boolean moves = true;
        while (moves && tick() < tick) {
            moves = advance();
        }
    }

    @Override
    void close();
}
