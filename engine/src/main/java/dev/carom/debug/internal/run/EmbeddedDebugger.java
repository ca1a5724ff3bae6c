package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.history.LiveTimeline;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import dev.carom.simulation.internal.SimulationHooks;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The debugger inside a game. It works on the game's thread, when the game pumps it or steps or restores the simulation. */
public final class EmbeddedDebugger implements SimulationHooks.Interceptor {
    private final Simulation simulation;
    private final long budget;
    private final Mailbox mailbox = new Mailbox(
            Set.of(Ability.STEP, Ability.EDIT), EmbeddedDebugger::leave, CompletableFuture.completedFuture(true));
    private final RunRecorder recorder = new RunRecorder(mailbox.events);
    private final CodeBreakpoints breakpoints = new CodeBreakpoints();
    private Map<Integer, String> layerNames = Map.of();
    private @Nullable CommandProcessor processor;
    /** The ticks that are owed at a speed other than 1. */
    private double credit;

    /** Whether the debugger is at work, so that calls to the simulation are its own. */
    private boolean busy;

    /** Whether the game has restored a state that starts a new run. That waits for its next tick, as the first did. */
    private boolean restarted;

    private boolean toldOfSpeedLimit;

    public EmbeddedDebugger(Simulation simulation, long budget) {
        SimulationHooks hooks = SimulationHooks.of(simulation.world());
        if (hooks.interceptor() != NONE) {
            throw new IllegalStateException("The simulation has a debugger already. Close that one first");
        }
        this.simulation = simulation;
        this.budget = budget;
        hooks.setInterceptor(this);
    }

    private void requireOpen() {
        if (mailbox.isClosed()) {
            throw new IllegalStateException("The debugger is closed");
        }
    }

    public Target target() {
        requireOpen();
        return mailbox;
    }

    private static void leave(Mailbox mailbox) {
        mailbox.leave();
        mailbox.send(Command.Transport.PAUSE);
        mailbox.ask(EmbeddedDebugger::detach).exceptionally(unused -> false);
    }

    /** Runs at most one new tick, and tells whether it did. */
    public boolean pump() {
        if (mailbox.isClosed()) {
            simulation.step();
            return true;
        }
        return work(active -> {
            boolean ticked = runToNewTick(active, true);
            if (ticked && active.playback.speed() > 1 && !toldOfSpeedLimit) {
                toldOfSpeedLimit = true;
                active.playback.tell(
                        DebugEvent.Kind.NOTICE,
                        "This game runs one new tick for each pump(). To play it faster, call pump(update)");
            }
            credit %= 1;
            active.publish();
            return ticked;
        });
    }

    /** Runs as many new ticks as are due, and the game's update after each. */
    public void pump(Runnable update) {
        if (mailbox.isClosed()) {
            simulation.step();
            update.run();
        }
        for (boolean first = true, more = true; more && !mailbox.isClosed(); first = false) {
            boolean addsCredit = first;
            boolean ticked = work(active -> runToNewTick(active, addsCredit));
            more = ticked && (credit >= 1 || mailbox.commands().findAny().isPresent());
            if (!more) {
                // Before the update, whose writes would hold the frame back until the next tick.
                run(CommandProcessor::publish);
            }
            if (ticked) {
                update.run();
            }
        }
    }

    /** Serves the window and plays on, until a tick has run for the first time or nothing more is due. */
    private boolean runToNewTick(CommandProcessor active, boolean addsCredit) {
        long before = active.newTicks();
        active.serve();
        credit = !active.playback.isPlaying() ? 0 : addsCredit ? credit + active.playback.speed() : credit;
        while (credit >= 1 && active.playback.isPlaying() && active.newTicks() == before) {
            credit--;
            active.tick();
        }
        return active.newTicks() > before;
    }

    @Override
    public boolean step() {
        if (busy) {
            return false;
        }
        run(active -> {
            returnToPresent(active);
            active.advance();
        });
        return true;
    }

    @Override
    public boolean restore(Snapshot snapshot) {
        if (busy || processor == null || restarted) {
            return false;
        }
        run(active -> {
            boolean leavesEarlierRun = active.timeline().isFinished();
            restarted = !active.source.live().timeline.restoreForGame(snapshot);
            if (!restarted) {
                if (leavesEarlierRun) {
                    active.rewrite(-1);
                }
                active.breakpoints.jumped();
                active.breakpoints.ready(active.timeline());
            }
        });
        return true;
    }

    @Override
    public void snapshotTaken(Snapshot snapshot) {
        if (!busy && processor != null && !restarted) {
            processor.source.live().timeline.noteSnapshot(snapshot);
        }
    }

    private void run(Consumer<CommandProcessor> task) {
        work(active -> {
            task.accept(active);
            return true;
        });
    }

    /** Catches up with what the game did since the last call, and then does a task. */
    private boolean work(Predicate<CommandProcessor> task) {
        if (busy) {
            // A system or a signal listener called the debugger from inside a tick.
            return processor != null && task.test(processor);
        }
        busy = true;
        try {
            if (processor == null) {
                processor = CommandProcessor.ofGame(mailbox, recorder, budget, breakpoints, source -> {
                    source.attach(simulation, LoadedScene.NOTHING, true);
                    source.live().timeline.setLayerNames(layerNames);
                });
            }
            LiveTimeline timeline = processor.source.live().timeline;
            if (restarted) {
                restarted = false;
                timeline.startRun();
            }
            timeline.discardWritesToPast();
            if (timeline.isStale()) {
                processor.playback.markChanged();
            }
            return task.test(processor);
        } finally {
            busy = false;
        }
    }

    private static void returnToPresent(CommandProcessor active) {
        active.showRun(active.timeline().runs().last());
        if (!active.source.live().timeline.isAtPresent()) {
            active.timeline().goTo(active.timeline().last());
        }
    }

    /** Returns the game to its latest tick and resumes it, without breakpoints. */
    private static boolean detach(CommandProcessor processor) {
        LiveRun run = processor.source.live();
        run.letGo();
        run.clearGhosts();
        processor.showRun(run.timeline.runs().last());
        run.timeline.goTo(run.timeline.last());
        processor.breakpoints.set(List.of(), run.timeline);
        processor.playback.setSpeed(1);
        processor.playback.enter(RunStatus.Mode.PLAYING);
        return true;
    }

    public void breakWhen(String condition) {
        breakpoints.add(
                Condition.parse(condition),
                finding -> Objects.requireNonNull(processor).stopForGame(finding));
    }

    public void when(String condition, Consumer<String> action) {
        breakpoints.add(
                Condition.parse(condition), finding -> action.accept("Tick " + finding.tick() + ": " + finding.text()));
    }

    public void pause(String reason) {
        if (busy) {
            breakpoints.requestPause(reason);
        } else if (mailbox.isViewed() && !mailbox.isClosed()) {
            run(active -> active.stopForGame(reason));
        }
    }

    public void nameLayers(Map<Integer, String> names) {
        Scene named = Scene.EMPTY;
        for (Map.Entry<Integer, String> name : names.entrySet()) {
            named = named.withLayerName(name.getKey(), name.getValue());
        }
        layerNames = named.layerNames();
        if (processor != null) {
            processor.source.live().timeline.setLayerNames(layerNames);
            processor.playback.markChanged();
        }
    }

    public void record(Path file, boolean isLight) {
        requireOpen();
        stopRecording();
        recorder.open(file, isLight);
        if (processor != null && !restarted) {
            run(active -> recorder.writePresent(active.source.live().timeline));
        }
    }

    public void stopRecording() {
        if (recorder.isOpen()) {
            // A run that has not begun yet still gets its first tick.
            run(active -> {});
        }
        recorder.finish();
        recorder.throwFailure();
    }

    public void close() {
        if (mailbox.isClosed()) {
            return;
        }
        mailbox.shutDown();
        try (CommandProcessor leaving = processor) {
            if (leaving != null) {
                run(EmbeddedDebugger::detach);
                leaving.playback.pause("The game has closed its debugger");
                leaving.playback.showStatus();
            }
        } finally {
            processor = null;
            SimulationHooks.of(simulation.world()).setInterceptor(NONE);
        }
    }
}
