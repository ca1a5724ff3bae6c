package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.history.LiveTimeline;
import dev.carom.debug.internal.history.ReplacedFuture;
import dev.carom.debug.internal.history.TickHistory;
import dev.carom.debug.internal.history.Write;
import dev.carom.debug.internal.tick.HitLog;
import dev.carom.ecs.World;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneDiff;
import dev.carom.scene.SceneEntry;
import dev.carom.simulation.Simulation;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a live simulation, with what only that has: edits, a replaced future and a recording. */
final class LiveRun implements LiveTimeline.Listener, AutoCloseable {
    /** An edit that is repeated within so many ticks, as in a drag, makes one line in the log. */
    private static final int SAME_EDIT_TICKS = 30;

    final LiveTimeline timeline;

    private final Simulation simulation;
    private final boolean ownsSimulation;
    private final long budget;
    private final EventQueue events;
    private final RunRecorder recorder;
    private final LongConsumer onBranch;
    private final WorldEditor editor = new WorldEditor();
    private final HitLog hits;

    /** The hits on the player by tick, for a recording that starts later. */
    private final NavigableMap<Long, List<String>> pastHits = new TreeMap<>();

    private @Nullable ReplacedFuture replacedFuture;
    private String lastEdit = "";
    private long lastEditTick;

    /**
     * Starts the run. One without a document is a game's, whose simulation is left open in the end.
     *
     * @param onBranch is given the tick whose future an edit or a rollback has replaced, or -1 for a new run
     */
    LiveRun(
            Simulation simulation,
            LoadedScene loaded,
            long budget,
            EventQueue events,
            RunRecorder recorder,
            LongConsumer onBranch) {
        this.simulation = simulation;
        this.budget = Math.min(budget, Runtime.getRuntime().maxMemory() / 4);
        this.events = events;
        this.recorder = recorder;
        this.onBranch = onBranch;
        ownsSimulation = loaded != LoadedScene.NOTHING;
        timeline = new LiveTimeline(simulation, loaded, this.budget, this);
        hits = new HitLog(simulation.world());
    }

    World world() {
        return simulation.world();
    }

    Optional<ReplacedFuture> whatIf() {
        return Optional.ofNullable(replacedFuture);
    }

    long budget() {
        return budget;
    }

    long byteSize() {
        return timeline.byteSize() + (replacedFuture == null ? 0 : replacedFuture.byteSize());
    }

    void edit(Command.Edit edit) {
        log(timeline.edit(
                world -> edit instanceof Command.Follow follow ? follow(follow.scene()) : editor.apply(edit, world)));
    }

    /** Brings the world to a document, and says what changed. */
    String follow(Scene scene) {
        SceneDiff diff = scene.changesSince(timeline.loaded().scene());
        timeline.setLoaded(timeline.loaded().apply(scene, world()));
        return Stream.of(
                        count(diff.added(), "added"),
                        count(diff.changed(), "edited"),
                        count(diff.removed(), "removed"),
                        diff.settingsChanged() ? "settings edited" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static String count(List<SceneEntry> entries, String verb) {
        return entries.isEmpty()
                ? ""
                : (entries.size() == 1 ? entries.get(0).name() : entries.size() + " entries") + " " + verb;
    }

    void log(String edit) {
        boolean isRepeat = edit.equals(lastEdit) && Math.abs(timeline.tick() - lastEditTick) < SAME_EDIT_TICKS;
        if (!edit.isEmpty() && !isRepeat) {
            events.add(DebugEvent.of(timeline.tick(), DebugEvent.Kind.EDIT, edit));
        }
        lastEdit = edit;
        lastEditTick = timeline.tick();
    }

    List<String> hitsIn(long tick) {
        return timeline.isFinished() ? List.of() : pastHits.getOrDefault(tick, List.of());
    }

    void beforeTick() {
        if (timeline.isAtPresent()) {
            editor.mouse.removeUnheld(world());
            editor.mouse.damp(world());
        }
    }

    /** Names the first difference from the replaced future, if this tick shows it. */
    void compareWithOldFuture() {
        ReplacedFuture old = replacedFuture;
        if (old != null) {
            old.compare()
                    .ifPresent(difference -> events.add(new DebugEvent(
                            difference.tick(),
                            DebugEvent.Kind.NOTICE,
                            old.firstToDiffer().stream().toList(),
                            List.of(difference.entity()),
                            "First difference from the old future: the " + difference.field() + " of "
                                    + difference.entity())));
        }
    }

    void letGo() {
        editor.mouse.letGo();
    }

    void clearGhosts() {
        if (replacedFuture != null) {
            replacedFuture = null;
            timeline.setBudget(budget);
        }
    }

    @Override
    public void ticked(List<Write> writes) {
        List<String> heard = hits.take();
        timeline.view().events().hits.addAll(heard);
        if (!heard.isEmpty()) {
            pastHits.put(timeline.tick(), heard);
            pastHits.headMap(timeline.first()).clear();
        }
        recorder.write(timeline, writes);
    }

    @Override
    public void branched(TickHistory future) {
        pastHits.tailMap(timeline.tick(), false).clear();
        replacedFuture = new ReplacedFuture(timeline, future, budget / 4);
        timeline.setBudget(budget - budget / 4);
        onBranch.accept(timeline.tick());
    }

    @Override
    public void rolledBack() {
        pastHits.tailMap(timeline.tick(), false).clear();
        clearGhosts();
        recorder.truncate(timeline.tick());
        onBranch.accept(timeline.tick());
    }

    @Override
    public void runStarted() {
        pastHits.clear();
        hits.take();
        letGo();
        clearGhosts();
        recorder.startRun();
        recorder.writePresent(timeline);
        onBranch.accept(-1);
        notice("The game restored tick " + timeline.tick() + ", which starts run "
                + timeline.runs().last());
    }

    @Override
    public void notice(String text) {
        events.add(DebugEvent.of(simulation.tick(), DebugEvent.Kind.NOTICE, text));
    }

    @Override
    public void close() {
        hits.close();
        timeline.close();
        if (ownsSimulation) {
            simulation.close();
        }
    }
}
