package dev.carom.debug.internal.history;

import dev.carom.bridge.Bridges;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.tick.LiveTickView;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Journal;
import dev.carom.ecs.internal.Storage;
import dev.carom.physics.PhysicsConfig;
import dev.carom.scene.LoadedScene;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.SimulationException;
import dev.carom.simulation.Snapshot;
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
    /** A restore that goes back further starts a new run. Rollback netcode goes back a handful of ticks. */
    private static final int MAX_ROLLBACK_TICKS = 60;

    private final Simulation simulation;
    private final World world;
    private final LiveTickView moment;
    private final WriteLog log;
    private final Listener listener;
    private final KeyframeScheduler pace = new KeyframeScheduler();
    private final RunArchive archive = new RunArchive();
    private long budget;

    /** The history of the run that is going on. */
    private TickHistory latest;

    /** The history in view: the latest, or one of the archive. */
    private TickHistory history;

    private int runInView = 1;
    private long runStart;
    private boolean warnedOfDroppedRun;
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

        /** The game took back the ticks after the one in view. */
        void rolledBack();

        void runStarted();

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
        latest = new TickHistory(simulation.tick());
        history = latest;
        restart();
    }

    /** Archives the latest run, and starts another from the world as it is. */
    public void startRun() {
        archive.add(latest);
        fitArchive();
        restart();
        listener.runStarted();
    }

    private void fitArchive() {
        if (archive.fit(budget / 2) && budget > 0 && !warnedOfDroppedRun) {
            warnedOfDroppedRun = true;
            listener.notice("The oldest runs no longer fit the history and are dropped. A recording keeps every run");
        }
    }

    /** Forgets the latest history, and starts another from the world as it is. */
    private void restart() {
        Storage.of(world).setJournal(Journal.NONE);
        world.commands().apply();
        log.clear();
        waiting = null;
        spoiled = false;
        tick = simulation.tick();
        target = tick;
        left = tick;
        latest = new TickHistory(tick);
        history = latest;
        runInView = archive.nextNumber();
        runStart = tick;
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

    /** Tells whether the tick in view is the last of the latest run. */
    public boolean isAtPresent() {
        return history == latest && tick == last();
    }

    @Override
    public RunStatus.Runs runs() {
        return new RunStatus.Runs(archive.firstNumber(), runInView, archive.nextNumber());
    }

    @Override
    public boolean isFinished() {
        return history != latest;
    }

    @Override
    public void showRun(int number) {
        if (!latest.hasKeyframes()) {
            throw new IllegalStateException("The latest run has no snapshot to return to, so no other can be shown");
        }
        setAside();
        history = number == archive.nextNumber() ? latest : archive.get(number);
        runInView = number;
        spoiled = true;
        if (!isFinished()) {
            fitArchive();
        }
        left = isFinished() ? first() : last();
        goTo(left);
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
        return latest.byteSize() + archive.byteSize();
    }

    /** Fits the history in view into what the others leave of the budget. */
    private void fitHistory() {
        history.fit(budget - (byteSize() - history.byteSize()), tick, left);
    }

    public void setBudget(long budget) {
        this.budget = budget;
        fitHistory();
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

    /** Undoes what a game wrote while a past tick was in view. */
    public void discardWritesToPast() {
        if (!isAtPresent()) {
            world.commands().clear();
            spoiled |= !log.isEmpty();
            log.clear();
            changesDetected = log.changes();
        }
    }

    /** Notes a snapshot that the game took, so that a rollback to it needs no copy in the log. */
    public void noteSnapshot(Snapshot snapshot) {
        if (!isFinished() && !spoiled) {
            latest.noteSnapshot(snapshot, log.peek());
        }
    }

    /**
     * Restores a snapshot for the game. A short way back is a rollback, which replaces the ticks after it.
     *
     * @return false if it was no rollback; then call {@link #startRun} before anything else
     */
    public boolean restoreForGame(Snapshot snapshot) {
        unlogged(() -> simulation.restore(snapshot));
        log.clear();
        long to = snapshot.tick();
        if (to < Math.max(1, runStart) || to > latest.last() || to < latest.last() - MAX_ROLLBACK_TICKS) {
            return false;
        }
        history = latest;
        runInView = archive.nextNumber();
        waiting = null;
        spoiled = false;
        tick = to;
        target = to;
        left = to;
        if (latest.truncate(to)) {
            pace.replaceLostKeyframe();
        }
        latest.writesTo(snapshot).forEach(log::add);
        showRestored();
        listener.rolledBack();
        return true;
    }

    private void unlogged(Runnable work) {
        Storage.of(world).setJournal(Journal.NONE);
        try {
            work.run();
        } finally {
            Storage.of(world).setJournal(log);
        }
    }

    /** Changes the world. If it does so at a past tick, that tick becomes the last. */
    public <T> T edit(Function<World, T> change) {
        if (isFinished()) {
            throw new IllegalStateException("Run " + runInView + " is over and cannot be changed. Go to run "
                    + archive.nextNumber() + " to edit the game");
        }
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
        } else if (isFinished()) {
            return false;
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
        if (tick != last() + 1) {
            // A system or a signal listener restored or stepped the simulation inside the tick.
            startRun();
            return;
        }
        Changes changes = input;
        List<Write> writes = changes == null ? List.of() : changes.writes();
        history.extend(tick, changes);
        history.measures().set(tick, moment.measure(writes.size()));
        target = tick;
        left = tick;
        if (pace.isDue(tick, target) || history.bytesSinceKeyframe() > budget / 8) {
            keepKeyframe(history);
        } else if (byteSize() > budget) {
            fitHistory();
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
        changes.writes().forEach(write -> write.applyTo(simulation));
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
            fitHistory();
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
        if (isAtPresent() && !spoiled && waiting == null) {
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
        unlogged(this::showRestored);
    }

    /** Brings back the waiting writes, if this is the last tick. */
    private void arrive() {
        Changes changes = waiting;
        if (isAtPresent() && changes != null && !browsing && !spoiled) {
            unlogged(() -> apply(changes));
            changes.writes().forEach(log::add);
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
