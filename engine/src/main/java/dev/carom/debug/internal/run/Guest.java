package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Status;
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
public final class Guest {
    private final Simulation simulation;
    private final long budget;
    private final Mailbox mailbox = new Mailbox();
    private final Tape tape = new Tape(mailbox.events);
    private Map<Integer, String> layerNames = Map.of();
    private @Nullable Driver driver;
    /** The ticks that are owed at a speed other than 1. */
    private double credit;

    public Guest(Simulation simulation, long budget) {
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
            mailbox.ask(Guest::detach).exceptionally(unused -> false);
        };
        return new MailboxTarget(Target.Kind.GAME, mailbox, leave, CompletableFuture.completedFuture(true));
    }

    public boolean pump() {
        if (mailbox.isClosed()) {
            simulation.step();
            return true;
        }
        if (driver == null) {
            driver = Driver.ofGame(mailbox, tape, simulation, budget, layerNames);
        }
        takeOver(driver);
        long before = driver.newTicks();
        driver.serve();
        credit = driver.transport.isPlaying() ? credit + driver.transport.speed() : 0;
        while (credit >= 1 && driver.transport.isPlaying()) {
            credit--;
            driver.tick();
        }
        driver.publish();
        return driver.newTicks() > before
                && driver.timeline().tick() == driver.timeline().last();
    }

    /** Takes note of what the game did since its last pump. */
    private static void takeOver(Driver driver) {
        LiveRun run = driver.source.live();
        if (!run.timeline.takeOver()) {
            run.clearGhosts();
            run.timeline.restart();
            driver.rewrite(-1);
            driver.transport.tell(
                    DebugEvent.Kind.NOTICE,
                    "The game stepped or restored the simulation itself, so history starts again here."
                            + " Call debugger.pump() in place of simulation.step()");
        }
        if (run.timeline.isStale()) {
            driver.transport.markChanged();
        }
    }

    /** Gives the game back its present, with nothing left that could pause it. */
    private static boolean detach(Driver driver) {
        LiveRun run = driver.source.live();
        run.letGo();
        run.clearGhosts();
        run.timeline.goTo(run.timeline.last());
        driver.breakpoints.set(List.of(), run.timeline);
        driver.transport.setSpeed(1);
        driver.transport.enter(Status.Mode.PLAYING);
        return true;
    }

    public void nameLayers(Map<Integer, String> names) {
        Scene named = Scene.EMPTY;
        for (Map.Entry<Integer, String> name : names.entrySet()) {
            named = named.withLayerName(name.getKey(), name.getValue());
        }
        layerNames = named.layerNames();
        if (driver != null) {
            driver.source.live().timeline.setLayerNames(layerNames);
            driver.transport.markChanged();
        }
    }

    public void record(Path file) {
        requireOpen();
        stopRecording();
        tape.open(file);
        if (driver != null) {
            tape.writePresent(driver.source.live().timeline);
        }
    }

    public void stopRecording() {
        if (driver == null && tape.isOpen()) {
            driver = Driver.ofGame(mailbox, tape, simulation, budget, layerNames);
        }
        tape.finish();
        tape.throwFailure();
    }

    public void close() {
        if (mailbox.isClosed()) {
            return;
        }
        mailbox.close();
        try (Driver leaving = driver) {
            if (leaving != null) {
                takeOver(leaving);
                detach(leaving);
                leaving.transport.pause("The game has closed its debugger");
                leaving.transport.showStatus();
            }
        } finally {
            driver = null;
            Storage.of(simulation.world()).setJournal(Journal.NONE);
        }
    }
}
