package dev.carom.debug.internal.history;

import dev.carom.bridge.Bridges;
import dev.carom.debug.internal.tick.LiveTickView;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Journal;
import dev.carom.ecs.internal.Storage;
import dev.carom.scene.LoadedScene;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A simulation whose writes between ticks are logged, so that a tick can be run again from a keyframe. */
final class LoggedSimulation {
    final Simulation simulation;
    final LiveTickView view;
    final WriteLog log;

    /** The last whole tick. */
    long tick;

    /** Whether the world must be restored before use, after a failed tick or a game's writes to its past. */
    boolean dirty;

    LoadedScene loaded;

    /** What was written before the latest step. */
    @Nullable
    Changes input;

    private final World world;

    /** The document as the tick left it, before any edit. */
    private LoadedScene loadedAfterTick;

    private long changesDetected;

    /** Whether a detection for the window has consumed contact events that the next tick would have given a game. */
    private boolean tookEvents;

    LoggedSimulation(Simulation simulation, LoadedScene loaded) {
        this.simulation = simulation;
        this.loaded = loaded;
        loadedAfterTick = loaded;
        world = simulation.world();
        view = new LiveTickView(simulation, Map.of());
        log = new WriteLog(world, this::tickBegins);
    }

    void setLoaded(LoadedScene loaded) {
        this.loaded = loaded;
        if (loaded != LoadedScene.NOTHING) {
            view.setLayerNames(loaded.scene().layerNames());
        }
    }

    void unlogged(Runnable work) {
        Storage.of(world).setJournal(Journal.NONE);
        try {
            work.run();
        } finally {
            Storage.of(world).setJournal(log);
        }
    }

    boolean isStale() {
        return log.changes() != changesDetected && !dirty;
    }

    /** Brings the contacts up to date with what was written since the last tick or detection. */
    void detectIfStale() {
        if (isStale()) {
            simulation.detect();
            tookEvents |= view.afterPreview();
            changesDetected = log.changes();
        }
    }

    void discardWrites() {
        world.commands().clear();
        dirty |= !log.isEmpty();
        log.clear();
        changesDetected = log.changes();
    }

    @Nullable
    Changes takeChanges() {
        return log.isEmpty() && loaded == loadedAfterTick ? null : new Changes(log.take(), loaded);
    }

    void apply(Changes changes) {
        unlogged(() -> changes.writes().forEach(write -> write.applyTo(simulation)));
        setLoaded(changes.loaded());
    }

    void restore(Snapshot snapshot) {
        unlogged(() -> simulation.restore(snapshot));
        log.clear();
    }

    /** Takes the world as it is for a tick's own state, with some writes since. Tick 0 gets its contacts by detection. */
    void adopt(LoadedScene document, List<Write> writesSince) {
        tick = simulation.tick();
        dirty = false;
        setLoaded(document);
        loadedAfterTick = document;
        log.clear();
        writesSince.forEach(log::add);
        view.afterRestore();
        if (tick == 0) {
            unlogged(simulation::detect);
            view.afterTick();
        }
        tookEvents = view.events().count > 0;
        changesDetected = log.changes();
    }

    void step(boolean isRepeat) {
        input = null;
        dirty = true;
        Bridges.of(world).setReplaying(isRepeat);
        try {
            simulation.step();
        } finally {
            Bridges.of(world).setReplaying(false);
            Storage.of(world).setJournal(log);
        }
        dirty = false;
        tick = simulation.tick();
        loadedAfterTick = loaded;
        view.afterTick();
        changesDetected = log.changes();
    }

    /** What the tick itself writes will be written again when it is repeated, so the log stops here. */
    private void tickBegins() {
        // A snapshot leaves detections out, so restoring one makes the tick report those contacts after all.
        Snapshot undetected = tookEvents && loaded == LoadedScene.NOTHING ? simulation.snapshot() : null;
        tookEvents = false;
        input = takeChanges();
        Storage.of(world).setJournal(Journal.NONE);
        if (undetected != null) {
            simulation.restore(undetected);
            view.afterUndoneDetection();
        }
    }
}
