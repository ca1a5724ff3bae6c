package dev.carom.physics.internal;

import dev.carom.ecs.internal.Capacity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Adds up the time of each named stage of a tick, in the order in which they first ran, without allocating. */
public final class StageClock {
    private final List<String> names = new ArrayList<>();
    private long[] nanos = {};
    private int stage = -1;
    private long since;

    public void reset() {
        Arrays.fill(nanos, 0);
        stage = -1;
    }

    /** Ends the running stage and starts another. */
    public void enter(String name) {
        stop();
        stage = names.indexOf(name);
        if (stage < 0) {
            stage = names.size();
            names.add(name);
            nanos = Capacity.fit(nanos, names.size());
        }
    }

    public void stop() {
        long now = System.nanoTime();
        if (stage >= 0) {
            nanos[stage] += now - since;
        }
        since = now;
        stage = -1;
    }

    /** Returns the name of the running stage. */
    public String current() {
        return stage < 0 ? "the simulation" : names.get(stage);
    }

    public int size() {
        return names.size();
    }

    public String name(int index) {
        return names.get(index);
    }

    public long nanos(int index) {
        return nanos[index];
    }
}
