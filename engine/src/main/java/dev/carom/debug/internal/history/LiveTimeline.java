package dev.carom.debug.internal.history;

import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.tick.LiveTickView;
import dev.carom.debug.internal.tick.OutputCollector;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Journal;
import dev.carom.ecs.internal.Storage;
import dev.carom.scene.LoadedScene;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.SimulationException;
import dev.carom.simulation.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Time travel in a live simulation: it restores a keyframe, and simulates forward with the logged writes. What is written
 * at a tick belongs to the next one, so going to a tick gives the state just after it ran. Only at the present do the
 * pending writes come back as well.
 */
public final class LiveTimeline implements Timeline {
    /** A restore that goes back further starts a new run. Rollback netcode goes back a handful of ticks. */
    private static final int MAX_ROLLBACK_TICKS = 60;

    private final LoggedSimulation live;
    private final RunHistories histories;
    private final KeyframeScheduler keyframes;
    private final Listener listener;
    private final OutputCollector output;

    /** The writes of the present, while another tick is in view. */
    private @Nullable Changes pending;

    /** The tick that a seek is heading for, and the one to which it may have to return. */
    private long target;

    private long origin;
    private boolean browsing;

    /** Is told of the changes that the timeline's owner must act on. */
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

    /** Starts a history at the simulation's current tick. */
    public LiveTimeline(Simulation simulation, LoadedScene loaded, long budget, Listener listener) {
        this.listener = listener;
        live = new LoggedSimulation(simulation, loaded);
        histories = new RunHistories(simulation.tick(), budget);
        keyframes = new KeyframeScheduler(live, listener::notice);
        output = new OutputCollector(simulation.world());
        live.view.setOutputs(tick -> histories.shown.outputAt(tick));
        resetHistory();
    }

    /** Keeps the latest run as a finished one, and starts another from the world as it is. */
    public void startRun() {
        if (histories.finishLatest() && histories.budget > 0) {
            listener.notice("The oldest runs no longer fit the history and are dropped. A recording keeps every run");
        }
        resetHistory();
        listener.runStarted();
    }

    private void resetHistory() {
        live.unlogged(live.simulation.world().commands()::apply);
        live.adopt(live.loaded, List.of());
        histories.reset(tick());
        startPresent();
        metrics().set(tick(), live.view.measure(0));
        addKeyframe(histories.latest);
    }

    private void startPresent() {
        pending = null;
        target = tick();
        origin = tick();
    }

    @Override
    public LiveTickView view() {
        repair();
        live.detectIfStale();
        return live.view;
    }

    /** Tells whether something was written since the last tick or detection. */
    public boolean isStale() {
        return live.isStale();
    }

    @Override
    public long tick() {
        return live.tick;
    }

    @Override
    public long first() {
        return histories.shown.first();
    }

    @Override
    public long last() {
        return histories.shown.last();
    }

    /** Tells whether the tick in view is the last of the latest run. */
    public boolean isAtPresent() {
        return !isFinished() && tick() == last();
    }

    @Override
    public RunStatus.Runs runs() {
        return histories.numbers();
    }

    @Override
    public boolean isFinished() {
        return histories.shown != histories.latest;
    }

    @Override
    public void showRun(int number) {
        if (histories.latest.keyframeCount() == 0) {
            throw new IllegalStateException("The latest run has no snapshot to return to, so no other can be shown");
        }
        stashWrites();
        histories.show(number);
        live.dirty = true;
        origin = isFinished() ? first() : last();
        goTo(origin);
    }

    @Override
    public TickSeries metrics() {
        return histories.shown.metrics();
    }

    @Override
    public LoadedScene loaded() {
        return live.loaded;
    }

    public void setLoaded(LoadedScene loaded) {
        live.setLoaded(loaded);
    }

    public void setLayerNames(Map<Integer, String> names) {
        live.view.setLayerNames(names);
    }

    public long byteSize() {
        return histories.byteSize();
    }

    public void setBudget(long budget) {
        histories.budget = budget;
        histories.fitShown(tick(), origin);
    }

    /** Returns what was written just before the tick in view. */
    public List<Write> writesBefore() {
        Changes changes = histories.shown.changesAfter(tick() - 1);
        return changes == null ? List.of() : changes.writes();
    }

    /** Tells whether the world was changed since the tick in view ran. */
    public boolean hasEdits() {
        return !live.log.isEmpty();
    }

    @Override
    public void markOrigin(long tick) {
        origin = tick;
    }

    @Override
    public void setBrowsing(boolean browsing) {
        if (browsing && hasEdits() && histories.shown.keyframeCount() > 0) {
            stashWrites();
            live.dirty = true;
        }
        this.browsing = browsing;
        unstashWrites();
    }

    /** Undoes what a game wrote while a past tick was in view. */
    public void discardWritesToPast() {
        if (!isAtPresent()) {
            live.discardWrites();
        }
    }

    /** Notes a snapshot that the game took, so that a rollback to it needs no copy in the log. */
    public void noteSnapshot(Snapshot snapshot) {
        if (!isFinished() && !live.dirty) {
            histories.latest.noteSnapshot(snapshot, live.log.peek());
        }
    }

    /**
     * Restores a snapshot for the game. A short way back is a rollback, which replaces the ticks after it.
     *
     * @return false if it was no rollback; then call {@link #startRun} before anything else
     */
    public boolean restoreForGame(Snapshot snapshot) {
        live.restore(snapshot);
        TickHistory latest = histories.latest;
        long to = snapshot.tick();
        if (to < Math.max(1, latest.startTick) || to > latest.last() || to < latest.last() - MAX_ROLLBACK_TICKS) {
            return false;
        }
        histories.shown = latest;
        if (latest.truncate(to)) {
            keyframes.replaceLostKeyframe();
        }
        live.adopt(live.loaded, latest.writesTo(snapshot));
        startPresent();
        listener.rolledBack();
        return true;
    }

    /** Changes the world. If it does so at a past tick, that tick becomes the last. */
    public <T> T edit(Function<World, T> change) {
        if (isFinished()) {
            throw new IllegalStateException("Run " + runs().shown() + " is over and cannot be changed. Go to run "
                    + runs().last() + " to edit the game");
        }
        repair();
        long before = live.log.changes();
        LoadedScene was = live.loaded;
        try {
            return change.apply(live.simulation.world());
        } finally {
            if (tick() < last() && live.log.changes() != before) {
                pending = null;
                listener.branched(histories.latest.split(tick()));
            } else if (tick() < last()) {
                // Nothing that the simulation sees has changed, so the logged future still stands.
                live.loaded = was;
            }
        }
    }

    /** Drops the log of edits, where no tick will follow them. */
    public void forgetEdits() {
        live.log.clear();
    }

    private void repair() {
        if (live.dirty) {
            goTo(tick());
        }
    }

    @Override
    public boolean advance() {
        repair();
        if (tick() < last()) {
            repeatTick(histories.shown);
            unstashWrites();
        } else if (isFinished()) {
            return false;
        } else {
            runNewTick();
        }
        return true;
    }

    private void runNewTick() {
        try {
            keyframes.timed(() -> live.step(false));
        } catch (SimulationException e) {
            pending = live.input != null ? live.input : live.takeChanges();
            throw e;
        }
        if (tick() != last() + 1) {
            // A system or a signal listener restored the simulation inside the tick.
            startRun();
            return;
        }
        List<Write> writes = live.input == null ? List.of() : live.input.writes();
        histories.latest.extend(tick(), live.input, output.take());
        metrics().set(tick(), live.view.measure(writes.size()));
        startPresent();
        if (keyframes.isDue(target) || histories.latest.bytesSinceKeyframe() > histories.budget / 8) {
            addKeyframe(histories.latest);
        }
        histories.fitShown(tick(), origin);
        listener.ticked(writes);
    }

    private void repeatTick(TickHistory source) {
        Optional.ofNullable(source.changesAfter(tick())).ifPresent(live::apply);
        output.repeat(() -> keyframes.timed(() -> live.step(true)));
        Keyframe known = source.keyframeAt(tick());
        if (known != null) {
            keyframes.verify(known);
        } else if (keyframes.isDue(target)) {
            addKeyframe(source);
        }
    }

    private void addKeyframe(TickHistory into) {
        keyframes.take(histories.budget).ifPresent(into::add);
        if (into == histories.shown) {
            histories.fitShown(tick(), origin);
        }
        if (histories.shown.keyframeCount() == 0) {
            keyframes.warnOfSize(histories.budget);
        }
    }

    @Override
    public void jumpToward(long wanted) {
        target = wanted;
        Keyframe start = histories.shown.startFor(wanted);
        if (start == null && live.dirty) {
            resetHistory();
        } else if (start != null && (live.dirty || tick() > wanted || tick() < start.tick())) {
            restore(start);
            unstashWrites();
        }
    }

    private void restore(Keyframe keyframe) {
        stashWrites();
        live.restore(keyframe.snapshot());
        live.adopt(keyframe.loaded(), List.of());
        keyframes.resetInterval();
    }

    /** Sets the present's writes aside before leaving it. */
    private void stashWrites() {
        if (isAtPresent() && !live.dirty && pending == null) {
            live.simulation.world().commands().apply();
            pending = live.takeChanges();
        }
    }

    private void unstashWrites() {
        if (pending != null && isAtPresent() && !browsing && !live.dirty) {
            live.apply(pending);
            pending.writes().forEach(live.log::add);
            pending = null;
        }
    }

    /** Simulates a range of a replaced future, shows each tick to a visitor, and comes back. */
    void visit(TickHistory future, long from, long to, Consumer<TickView> visitor) {
        Keyframe start = future.startFor(from);
        if (start == null || histories.shown.keyframeCount() == 0) {
            return;
        }
        long here = tick();
        restore(start);
        target = tick();
        try {
            while (tick() < to) {
                repeatTick(future);
                if (tick() >= from) {
                    visitor.accept(live.view);
                }
            }
            addKeyframe(future);
        } finally {
            live.dirty = true;
            goTo(here);
        }
    }

    /** Stops logging. The world stays as it is. */
    @Override
    public void close() {
        output.close();
        Storage.of(live.simulation.world()).setJournal(Journal.NONE);
    }
}
