package dev.carom.debug.internal.tick;

import dev.carom.physics.ColliderId;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.simulation.Simulation;
import java.util.OptionalInt;

/** A scene being simulated without a window. It starts at tick 0, with its contacts detected. */
public final class HeadlessRun implements AutoCloseable {
    private final Simulation simulation;
    private final LoadedScene loaded;
    private final LiveTickView view;
    private final HitLog hits;

    /** With 0 threads the engine chooses. */
    public HeadlessRun(Scene scene, int threads) {
        simulation = threads == 0 ? Simulation.create() : Simulation.create(threads);
        try {
            loaded = LoadedScene.load(scene, simulation.world());
            simulation.detect();
        } catch (RuntimeException | Error failure) {
            simulation.close();
            throw failure;
        }
        view = new LiveTickView(simulation, scene.layerNames());
        hits = new HitLog(simulation.world());
    }

    public LoadedScene loaded() {
        return loaded;
    }

    /** Returns a view of the current tick. */
    public LiveTickView view() {
        return view;
    }

    /** Runs a tick, and returns the nanoseconds that the engine took for it. */
    public long step() {
        long start = System.nanoTime();
        simulation.step();
        long nanos = System.nanoTime() - start;
        view.afterTick();
        view.events().hits.addAll(hits.take());
        return nanos;
    }

    public OptionalInt placeInFile(ColliderId id) {
        OptionalInt entry = loaded.entryOf(id);
        return entry.isPresent() ? OptionalInt.of(loaded.scene().indexOf(entry.getAsInt())) : entry;
    }

    @Override
    public void close() {
        simulation.close();
    }
}
