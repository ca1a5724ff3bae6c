package dev.carom.debug.internal.history;

import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;

/** Decides when to take a keyframe, by what one costs against the ticks since the last. It changes no result. */
final class KeyframeScheduler {
    /** Simulate this many times as long as a keyframe takes before the next: they cost 2%, and as much again to collect. */
    private static final int WORK_PER_KEYFRAME = 50;
    /** Within a seek, keyframes are worth far more, since the next seek will be nearby. */
    private static final int WORK_PER_KEYFRAME_IN_SEEK = 2;

    private static final int MIN_GAP = 8;
    private static final int LONGEST_GAP_IN_SEEK = 256;
    private static final int KEYFRAMES_PER_HASH = 4;
    /** The size of a world with fewer says little of what each entity adds. */
    private static final int FEW_ENTITIES = 1000;

    private long lastTick;
    private long workNanos;
    private long keyframeNanos;
    private long taken;
    private boolean overdue;
    /** At first, less than any body takes. */
    private long bytesPerEntity = 150;

    /** Counts anew from a tick that has a keyframe. */
    void startFrom(long tick) {
        lastTick = tick;
        workNanos = 0;
        overdue = false;
    }

    /** Makes the next tick due. Otherwise a game that rolls back in every frame could undo each keyframe. */
    void replaceLostKeyframe() {
        overdue = true;
    }

    void addWork(long nanos) {
        workNanos += nanos;
    }

    /** Toward the target of a seek, keyframes come at halving distances, so that stepping back from there stays quick. */
    boolean isDue(long tick, long target) {
        long gap = tick - lastTick;
        return tick < target
                ? gap >= Math.min(target - tick, LONGEST_GAP_IN_SEEK)
                        && workNanos >= WORK_PER_KEYFRAME_IN_SEEK * keyframeNanos
                : overdue || (gap >= MIN_GAP && workNanos >= WORK_PER_KEYFRAME * keyframeNanos);
    }

    boolean wantsHash() {
        return taken % KEYFRAMES_PER_HASH == 1;
    }

    /** Tells whether a snapshot may fit a budget, before the heap has to find out. */
    boolean mayFit(int entities, long budget) {
        return entities * bytesPerEntity < budget;
    }

    Snapshot take(Simulation simulation) {
        long start = System.nanoTime();
        Snapshot snapshot = simulation.snapshot();
        bytesPerEntity =
                snapshot.byteSize() / Math.max(FEW_ENTITIES, simulation.world().entityCount());
        long nanos = System.nanoTime() - start;
        // One pause of the collector must not make keyframes rare for long.
        keyframeNanos = taken++ == 0 ? nanos : Math.min(nanos, 2 * keyframeNanos);
        return snapshot;
    }
}
