package dev.carom.debug.internal.history;

import dev.carom.bridge.Bridges;
import dev.carom.debug.internal.tick.LiveTickView;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Journal;
import dev.carom.ecs.internal.Storage;
import dev.carom.physics.PhysicsConfig;
import dev.carom.scene.LoadedScene;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.SimulationException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A simulation with its history. What is written at a tick belongs to the next one: going to a tick gives the state
 * just after it ran. Only at the last tick do the waiting writes come back as well.
 */
public final class LiveTimeline implements Timeline {
    private final Simulation simulation;
    private final World world;
    private final LiveTickView moment;
    private final WriteLog log;
    private final Listener listener;
    private final KeyframeScheduler pace = new KeyframeScheduler();
    private long budget;
    private TickHistory history;
    private LoadedScene loaded;
    /** The document as the tick left it, before any edit. */
    private LoadedScene loadedAfterTick;
    /** The writes of the last tick, while another is in view. */
    private @Nullable Changes waiting;

    private long tick;
    private long target;
    private long left;
    /** Whether the world is not the tick's own, because of a failed tick or a game's writes to its past. */
    private boolean spoiled;

    private boolean browsing;
    private long changesDetected;
    /** What was written before the tick that is running. */
    private @Nullable Changes input;

    private boolean warnedOfDrift;
    private boolean warnedOfSize;

    /** Hears what the owner of a timeline must act on. */
    public interface Listener {
        /** A tick ran for the first time, after these writes. */
        void ticked(List<Write> writes);

        /** An edit at a past tick replaced this future. */
        void branched(TickHistory future);

        void notice(String text);
    }

    /** Starts a history at the tick where the simulation stands. */
    public LiveTimeline(Simulation simulation, LoadedScene loaded, long budget, Listener listener) {
        this.simulation = simulation;
        this.loaded = loaded;
        this.budget = budget;
        this.listener = listener;
        world = simulation.world();
        moment = LiveTickView.of(simulation, Map.of());
        log = new WriteLog(world, this::tickBegins);
        loadedAfterTick = loaded;
        history = new TickHistory(simulation.tick());
        restart();
    }

    /** Forgets the history, and starts another from the world as it is. */
    public void restart() {
        Storage.of(world).setJournal(Journal.NONE);
        world.commands().apply();
        log.clear();
        waiting = null;
        spoiled = false;
        tick = simulation.tick();
        target = tick;
        left = tick;
        history = new TickHistory(tick);
        setLoaded(loaded);
        loadedAfterTick = loaded;
        showRestored();
        history.measures().set(tick, moment.measure(0));
        keepKeyframe(history);
        Storage.of(world).setJournal(log);
    }

    @Override
    public LiveTickView view() {
        repair();
        if (log.changes() != changesDetected) {

            simulation.detect();
            moment.afterPreview();
            changesDetected = log.changes();
        }
        return moment;
    }

    /** A snapshot holds its tick's contacts. Those of tick 0 come from a detection. */
    private void showRestored() {
        moment.afterRestore();
        if (tick == 0) {
            simulation.detect();
            moment.afterTick();
        }
        changesDetected = log.changes();
    }

    /** Tells whether something was written since the last tick or detection. */
    public boolean isStale() {
        return log.changes() != changesDetected && !spoiled;
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public long first() {
        return history.first();
    }

    @Override
    public long last() {
        return history.last();
    }

    @Override
    public TickSeries metrics() {
        return history.measures();
    }

    @Override
    public Simulation simulation() {
        view();
        return simulation;
    }

    @Override
    public LoadedScene loaded() {
        return loaded;
    }

    public void setLoaded(LoadedScene loaded) {
        this.loaded = loaded;
        if (loaded != LoadedScene.NOTHING) {
            moment.setLayerNames(loaded.scene().layerNames());
        }
    }

    public void setLayerNames(Map<Integer, String> names) {
        moment.setLayerNames(names);
    }

    public long byteSize() {
        return history.byteSize();
    }

    public void setBudget(long budget) {
        this.budget = budget;
        history.fit(budget, tick, left);
    }

    /** Returns what was written just before the tick in view. */
    public List<Write> writesBefore() {
        Changes changes = history.changesAfter(tick - 1);
        return changes == null ? List.of() : changes.writes();
    }

    @Override
    public PhysicsConfig config() {
        return world.singleton(PhysicsConfig.class);
    }

    /** Tells whether the world was changed since the tick in view ran. */
    public boolean hasEdits() {
        return !log.isEmpty();
    }

    @Override
    public void markOrigin() {
        left = tick;
    }

    @Override
    public void setBrowsing(boolean browsing) {
        if (browsing && hasEdits() && history.startFor(tick) != null) {
            setAside();
            spoiled = true;
        }
        this.browsing = browsing;
        arrive();
    }

    /**
     * Takes note of what a game did since the last call. Its writes to a past tick do not count, and are undone.
     *
     * @return false if the game stepped or restored the simulation itself, so that the history no longer fits it
     */
    public boolean takeOver() {
        if (tick < last()) {
            world.commands().clear();
            spoiled |= !log.isEmpty();
            log.clear();
            changesDetected = log.changes();
        }
        return simulation.tick() == tick || spoiled;
    }

    /** Changes the world. If it does so at a past tick, that tick becomes the last. */
    public <T> T edit(Function<World, T> change) {
        repair();
        long before = log.changes();
        LoadedScene was = loaded;
        try {
            return change.apply(world);
        } finally {
            if (tick < last() && log.changes() != before) {
                waiting = null;
                listener.branched(history.split(tick));
            } else if (tick < last()) {
                // Nothing that the simulation sees has changed, so the logged future still stands.
                loaded = was;
            }
        }
    }

    /** Drops the log of edits, where no tick will follow them. */
    public void forgetEdits() {
        log.clear();
    }

    private void repair() {
        if (spoiled) {
            goTo(tick);
        }
    }

    @Override
    public boolean advance() {
        repair();
        if (tick < last()) {
            repeatTick(history);
            arrive();
        } else {
            runNewTick();
        }
        return true;
    }

    private void runNewTick() {
        input = null;
        try {
            step(false);
        } catch (SimulationException e) {
            waiting = input != null ? input : takeChanges();
            throw e;
        }
        Changes changes = input;
        List<Write> writes = changes == null ? List.of() : changes.writes();
        history.extend(tick, changes);
        history.measures().set(tick, moment.measure(writes.size()));
        target = tick;
        left = tick;
        if (pace.isDue(tick, target) || history.bytesSinceKeyframe() > budget / 8) {
            keepKeyframe(history);
        } else if (history.byteSize() > budget) {
            history.fit(budget, tick, left);
        }
        listener.ticked(writes);
    }

    /** What the tick itself writes will be written again when it is repeated, so the log stops here. */
    private void tickBegins() {
        if (spoiled) {
            input = takeChanges();
            Storage.of(world).setJournal(Journal.NONE);
        }
    }

    private @Nullable Changes takeChanges() {
        return log.isEmpty() && loaded == loadedAfterTick ? null : new Changes(log.take(), loaded);
    }

    private void repeatTick(TickHistory source) {
        Changes changes = source.changesAfter(tick);
        Storage.of(world).setJournal(Journal.NONE);
        if (changes != null) {
            apply(changes);
        }
        step(true);
        Keyframe known = source.keyframeAt(tick);
        if (known != null) {
            pace.startFrom(tick);
            checkDrift(known);
        } else if (pace.isDue(tick, target)) {
            keepKeyframe(source);
        }
    }

    private void apply(Changes changes) {
        changes.writes().forEach(write -> write.applyTo(world));
        setLoaded(changes.loaded());
    }

    private void step(boolean isRepeat) {
        long start = System.nanoTime();
        Bridges.of(world).setReplaying(isRepeat);
        spoiled = true;
        try {
            simulation.step();
        } finally {
            Bridges.of(world).setReplaying(false);
            Storage.of(world).setJournal(log);
        }
        spoiled = false;
        tick = simulation.tick();
        loadedAfterTick = loaded;
        moment.afterTick();
        changesDetected = log.changes();
        pace.addWork(System.nanoTime() - start);
    }

    private void checkDrift(Keyframe known) {
        if (!warnedOfDrift && known.hash().isPresent() && known.hash().getAsLong() != simulation.hash()) {
            warnedOfDrift = true;
            listener.notice("Tick " + tick + " came out differently when it ran again. A system keeps state outside the"
                    + " world, or reads input or the clock, so past ticks may not be exact");
        }
    }

    private void keepKeyframe(TickHistory into) {
        if (pace.mayFit(world.entityCount(), budget)) {
            OptionalLong hash = pace.wantsHash() ? OptionalLong.of(simulation.hash()) : OptionalLong.empty();
            into.add(new Keyframe(tick, pace.take(simulation), hash, loaded));
        }
        if (into == history) {
            history.fit(budget, tick, left);
        }
        if (budget > 0 && history.startFor(tick) == null && !warnedOfSize) {
            warnedOfSize = true;
            listener.notice("One snapshot of this world is larger than the history's budget of " + (budget >> 20)
                    + " MB, so time cannot go back");
        }
        pace.startFrom(tick);
    }

    @Override
    public void jumpToward(long wanted) {
        target = wanted;
        Keyframe start = history.startFor(wanted);
        if (start == null) {
            if (spoiled) {
                restart();
            }
        } else if (spoiled || tick > wanted || tick < start.tick()) {
            restore(start);
            arrive();
        }
    }

    private void setAside() {
        if (tick == last() && !spoiled && waiting == null) {
            world.commands().apply();
            waiting = takeChanges();
        }
    }

    private void restore(Keyframe keyframe) {
        setAside();
        log.clear();
        world.commands().clear();
        simulation.restore(keyframe.snapshot());
        tick = keyframe.tick();
        spoiled = false;
        setLoaded(keyframe.loaded());
        loadedAfterTick = loaded;
        pace.startFrom(tick);
        Storage.of(world).setJournal(Journal.NONE);
        showRestored();
        Storage.of(world).setJournal(log);
    }

    /** Brings back the waiting writes, if this is the last tick. */
    private void arrive() {
        if (tick == last() && waiting != null && !browsing && !spoiled) {
            apply(waiting);
            waiting = null;
        }
    }

    /** Runs a stretch of a replaced future, shows each tick to a visitor, and comes back. */
    void visit(TickHistory future, long from, long to, Consumer<TickView> visitor) {
        Keyframe start = future.startFor(from);
        if (start == null || history.startFor(tick) == null) {
            return;
        }
        long here = tick;
        restore(start);
        target = tick;
        try {
            while (tick < to) {
                repeatTick(future);
                if (tick >= from) {
                    visitor.accept(moment);
                }
            }
            keepKeyframe(future);
        } finally {
            spoiled = true;
            goTo(here);
        }
    }

    /** Lets go of the world, which stays as it is. */
    @Override
    public void close() {
        Storage.of(world).setJournal(Journal.NONE);
    }
}
