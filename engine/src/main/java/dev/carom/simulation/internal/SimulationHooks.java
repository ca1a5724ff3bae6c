package dev.carom.simulation.internal;

import dev.carom.ecs.World;
import dev.carom.simulation.Snapshot;

/** Lets a debugger follow the steps, snapshots and restores that a game makes on its simulation. */
public final class SimulationHooks {
    private Interceptor interceptor = Interceptor.NONE;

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

    private SimulationHooks() {}

    public static SimulationHooks of(World world) {
        return world.resource(SimulationHooks.class, unused -> new SimulationHooks());
    }

    public Interceptor interceptor() {
        return interceptor;
    }

    public void setInterceptor(Interceptor interceptor) {
        this.interceptor = interceptor;
    }
}
