package dev.carom.simulation.internal;

import dev.carom.ecs.World;
import dev.carom.simulation.SimulationException;
import dev.carom.simulation.Snapshot;

/** Lets a debugger and a sender follow the steps, snapshots and restores that a game makes on its simulation. */
public final class SimulationHooks {
    private Interceptor interceptor = Interceptor.NONE;
    private StepObserver observer = StepObserver.NONE;

    /** Sees each call first. One that carries out a call does so by making it again, and lets that one pass. */
    public interface Interceptor {
        Interceptor NONE = new Interceptor() {};

        /** Returns whether it has run the tick. */
        default boolean step() {
            return false;
        }

        /** Returns whether it has restored the snapshot. */
        default boolean restore(Snapshot snapshot) {
            return false;
        }

        default void snapshotTaken(Snapshot snapshot) {}
    }

    /** Is called around each tick that runs, on the world's thread. */
    public interface StepObserver {
        StepObserver NONE = new StepObserver() {};

        default void beforeStep() {}

        default void afterStep() {}

        default void afterFailure(SimulationException failure) {}
    }

    private SimulationHooks() {}

    public static SimulationHooks of(World world) {
        return world.resource(SimulationHooks.class, unused -> new SimulationHooks());
    }

    public StepObserver observer() {
        return observer;
    }

    public void setObserver(StepObserver observer) {
        this.observer = observer;
    }

    public Interceptor interceptor() {
        return interceptor;
    }

    public void setInterceptor(Interceptor interceptor) {
        this.interceptor = interceptor;
    }
}
