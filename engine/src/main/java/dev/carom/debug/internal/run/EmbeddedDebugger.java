package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.ecs.internal.Journal;
import dev.carom.ecs.internal.Storage;
import dev.carom.scene.Scene;
import dev.carom.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The debugger in somebody's game: it works only while the game pumps it, on the game's thread. */
public final class EmbeddedDebugger {
    private final Simulation simulation;
    private final long budget;
    private final Mailbox mailbox = new Mailbox();
    private final RunRecorder recorder = new RunRecorder(mailbox.events);
    private Map<Integer, String> layerNames = Map.of();
    private @Nullable CommandProcessor processor;
    /** The ticks that are owed at a speed other than 1. */
    private double credit;

    public EmbeddedDebugger(Simulation simulation, long budget) {
        Storage storage = Storage.of(simulation.world());
        if (storage.journal() != Journal.NONE) {
            throw new IllegalStateException("The simulation has a debugger already. Close that one first");
        }
        // Until the first pump there is nothing to log. This journal only marks the world as taken.
        storage.setJournal(new Journal() {});
        this.simulation = simulation;
        this.budget = budget;
    }

    private void requireOpen() {
        if (mailbox.isClosed()) {
            throw new IllegalStateException("The debugger is closed");
        }
    }

    public Target target() {
        requireOpen();
        Runnable leave = () -> {
            mailbox.leave();
            mailbox.send(Command.Transport.PAUSE);
            mailbox.ask(EmbeddedDebugger::detach).exceptionally(unused -> false);
        };
        return new MailboxTarget(Target.Kind.GAME, mailbox, leave, CompletableFuture.completedFuture(true));
    }

    public boolean pump() {
        if (mailbox.isClosed()) {
            simulation.step();
            return true;
        }
        if (processor == null) {
            processor = CommandProcessor.ofGame(mailbox, recorder, simulation, budget, layerNames);
        }
        takeOver(processor);
        long before = processor.newTicks();
        processor.serve();
        credit = processor.playback.isPlaying() ? credit + processor.playback.speed() : 0;
        while (credit >= 1 && processor.playback.isPlaying()) {
            credit--;
            processor.tick();
        }
        processor.publish();
        return processor.newTicks() > before
                && processor.timeline().tick() == processor.timeline().last();
    }

    /** Takes note of what the game did since its last pump. */
    private static void takeOver(CommandProcessor processor) {
        LiveRun run = processor.source.live();
        if (!run.timeline.takeOver()) {
            run.clearGhosts();
            run.timeline.restart();
            processor.rewrite(-1);
            processor.playback.tell(
                    DebugEvent.Kind.NOTICE,
                    "The game stepped or restored the simulation itself, so history starts again here."
                            + " Call debugger.pump() in place of simulation.step()");
        }
        if (run.timeline.isStale()) {
            processor.playback.markChanged();
        }
    }

    /** Gives the game back its present, with nothing left that could pause it. */
    private static boolean detach(CommandProcessor processor) {
        LiveRun run = processor.source.live();
        run.letGo();
        run.clearGhosts();
        run.timeline.goTo(run.timeline.last());
        processor.breakpoints.set(List.of(), run.timeline);
        processor.playback.setSpeed(1);
        processor.playback.enter(RunStatus.Mode.PLAYING);
        return true;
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

    public void record(Path file) {
        requireOpen();
        stopRecording();
        recorder.open(file);
        if (processor != null) {
            recorder.writePresent(processor.source.live().timeline);
        }
    }

    public void stopRecording() {
        if (processor == null && recorder.isOpen()) {
            processor = CommandProcessor.ofGame(mailbox, recorder, simulation, budget, layerNames);
        }
        recorder.finish();
        recorder.throwFailure();
    }

    public void close() {
        if (mailbox.isClosed()) {
            return;
        }
        mailbox.close();
        try (CommandProcessor leaving = processor) {
            if (leaving != null) {
                takeOver(leaving);
                detach(leaving);
                leaving.playback.pause("The game has closed its debugger");
                leaving.playback.showStatus();
            }
        } finally {
            processor = null;
            Storage.of(simulation.world()).setJournal(Journal.NONE);
        }
    }
}
