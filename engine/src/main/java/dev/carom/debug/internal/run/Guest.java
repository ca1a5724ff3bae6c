package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.ecs.internal.Journal;
import dev.carom.ecs.internal.Storage;
import dev.carom.scene.Scene;
import dev.carom.simulation.Simulation;
import java.nio.file.Path;
import java.util.Map;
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

    public Target target() {
        return new MailboxTarget(Target.Kind.GAME, mailbox, () -> {
            mailbox.leave();
            mailbox.send(Command.Transport.PAUSE);
            mailbox.ask(Driver::detachWindow).exceptionally(unused -> false);
        });
    }

    public boolean pump() {
        if (mailbox.isClosed()) {
            simulation.step();
            return true;
        }
        if (driver == null) {
            driver = Driver.ofGame(mailbox, tape, simulation, budget, layerNames);
        }
        driver.takeOverFromGame();
        long before = driver.newTicks();
        driver.serve();
        credit = driver.isPlaying() ? credit + driver.speed() : 0;
        while (credit >= 1 && driver.isPlaying()) {
            credit--;
            driver.tick();
        }
        driver.publish();
        return driver.newTicks() > before
                && driver.timeline().tick() == driver.timeline().last();
    }

    public void nameLayers(Map<Integer, String> names) {
        Scene named = Scene.EMPTY;
        for (Map.Entry<Integer, String> name : names.entrySet()) {
            named = named.withLayerName(name.getKey(), name.getValue());
        }
        layerNames = named.layerNames();
        if (driver != null) {
            driver.nameLayers(layerNames);
        }
    }

    public void record(Path file) {
        if (mailbox.isClosed()) {
            throw new IllegalStateException("The debugger is closed");
        }
        stopRecording();
        tape.open(file);
        if (driver != null) {
            driver.recordFromNow();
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
                leaving.takeOverFromGame();
                leaving.detachWindow();
            }
        } finally {
            driver = null;
            Storage.of(simulation.world()).setJournal(Journal.NONE);
        }
    }
}
