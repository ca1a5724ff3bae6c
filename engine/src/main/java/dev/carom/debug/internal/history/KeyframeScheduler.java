package dev.carom.debug.internal.history;

import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Takes keyframes, spaced by what one costs against the ticks since the last. It changes no result. */
final class KeyframeScheduler {
    /** Simulate this many times as long as a keyframe takes before the next: they cost 2%, and as much again to collect. */
    private static final int WORK_PER_KEYFRAME = 50;
    /** Within a seek, keyframes are worth far more, since the next seek will be nearby. */
    private static final int WORK_PER_KEYFRAME_IN_SEEK = 2;

    private static final int MIN_GAP = 8;
    private static final int MAX_GAP_IN_SEEK = 256;
    private static final int KEYFRAMES_PER_HASH = 4;
    /** The size of a world with fewer says little of what each entity adds. */
    private static final int FEW_ENTITIES = 1000;

    private final LoggedSimulation live;
    private final Consumer<String> notices;
    private boolean warnedOfDrift;
    private boolean warnedOfSize;
    private long lastTick;
    private long workNanos;
    private long keyframeNanos;
    private long taken;
    private boolean overdue;
    /** At first, less than any body takes. */
    private long bytesPerEntity = 150;

    KeyframeScheduler(LoggedSimulation live, Consumer<String> notices) {
        this.live = live;
        this.notices = notices;
    }

    /** Counts anew from the current tick, which has a keyframe. */
    void resetInterval() {
        lastTick = live.tick;
        workNanos = 0;
        overdue = false;
    }

    /** Makes the next tick due. Otherwise a game that rolls back in every frame could undo each keyframe. */
    void replaceLostKeyframe() {
        overdue = true;
    }

    void timed(Runnable step) {
        long start = System.nanoTime();
        step.run();
        workNanos += System.nanoTime() - start;
    }

    /** Toward the target of a seek, keyframes come at halving distances, so that stepping back from there stays quick. */
    boolean isDue(long target) {
        long tick = live.tick;
        long gap = tick - lastTick;
        return tick < target
                ? gap >= Math.min(target - tick, MAX_GAP_IN_SEEK)
                        && workNanos >= WORK_PER_KEYFRAME_IN_SEEK * keyframeNanos
                : overdue || (gap >= MIN_GAP && workNanos >= WORK_PER_KEYFRAME * keyframeNanos);
    }

    /** Takes a keyframe, unless its estimated size is past a budget. */
    Optional<Keyframe> take(long budget) {
        resetInterval();
        Simulation simulation = live.simulation;
        if (simulation.world().entityCount() * bytesPerEntity >= budget) {
            return Optional.empty();
        }
        OptionalLong hash = taken % KEYFRAMES_PER_HASH == 1 ? OptionalLong.of(simulation.hash()) : OptionalLong.empty();
        long start = System.nanoTime();
        Snapshot snapshot = simulation.snapshot();
        bytesPerEntity =
                snapshot.byteSize() / Math.max(FEW_ENTITIES, simulation.world().entityCount());
        long nanos = System.nanoTime() - start;
        // One pause of the collector must not make keyframes rare for long.
        keyframeNanos = taken++ == 0 ? nanos : Math.min(nanos, 2 * keyframeNanos);
        return Optional.of(new Keyframe(live.tick, snapshot, hash, live.loaded));
    }

    /** Checks a tick that ran again against its keyframe. */
    void verify(Keyframe known) {
        resetInterval();
        if (!warnedOfDrift && known.hash().isPresent() && known.hash().getAsLong() != live.simulation.hash()) {
            warnedOfDrift = true;
            notices.accept(
                    "Tick " + live.tick + " came out differently when it ran again. A system keeps state outside the"
                            + " world, or reads input or the clock, so past ticks may not be exact");
        }
    }

    void warnOfSize(long budget) {
        if (budget > 0 && !warnedOfSize) {
            warnedOfSize = true;
            notices.accept("One snapshot of this world is larger than the history's budget of " + (budget >> 20)
                    + " MB, so time cannot go back");
        }
    }
}
