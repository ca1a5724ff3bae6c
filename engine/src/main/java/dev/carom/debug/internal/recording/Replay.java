package dev.carom.debug.internal.recording;

import dev.carom.bridge.Bridges;
import dev.carom.debug.GameSystems;
import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.LiveTickView;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Steps through a recording and runs it again beside it, with the writes that it logged, for as long as the hashes
 * agree.
 */
public final class Replay implements AutoCloseable {
    private final RecordedTimeline recorded;
    private final KnownTypes types;
    private final boolean hasSystems;
    private final Simulation simulation;
    private final LiveTickView rerun;
    private final boolean isExternal;
    private Optional<Mismatch> mismatch = Optional.empty();

    /**
     * The first tick that came out differently.
     *
     * @param message says so for people, with what differs or the likely cause
     */
    public record Mismatch(long tick, String message) {}

    private Replay(RecordedTimeline recorded, Simulation simulation, Optional<GameSystems> game) {
        types = new KnownTypes(game.map(GameSystems::components).orElse(List.of()));
        hasSystems = game.isPresent();
        game.ifPresent(systems -> systems.install(simulation));
        this.recorded = recorded;
        this.simulation = simulation;
        isExternal = ExternalEngine.of(recorded.view()).isPresent();
        rerun = new LiveTickView(simulation, Map.of());
        Bridges.of(simulation.world()).setReplaying(true);
    }

    /**
     * Opens a run of a recording at its first tick.
     *
     * @throws RecordingException if it cannot be read
     */
    public static Replay open(Path file, int run) {
        return open(file, run, Optional.empty());
    }

    /** Opens a run that is run again with a game's own systems, if they are given. */
    public static Replay open(Path file, int run, Optional<GameSystems> game) {
        RecordedTimeline recorded = RecordedTimeline.open(file, run);
        Simulation simulation = Simulation.create();
        Replay replay;
        try {
            replay = new Replay(recorded, simulation, game);
        } catch (RuntimeException | LinkageError e) {
            simulation.close();
            recorded.close();
            throw e;
        }
        if (recorded.isOfFirstSolver()) {
            replay.mismatch = Optional.of(new Mismatch(
                    recorded.tick(),
                    "The recording was made by Carom 1.0.0, and the solver has changed since, so it cannot be run again."
                            + " Its ticks are shown as they were recorded"));
        } else if (!replay.isExternal) {
            replay.check(replay::start);
        }
        return replay;
    }

    private void start() {
        byte[] snapshot = recorded.startSnapshot();
        if (snapshot.length == 0) {
            types.rebuild(recorded.view(), simulation);
        } else {
            simulation.restore(types.snapshot(snapshot));
        }
    }

    /** Returns the recording, which stands at the tick that was reached. */
    public RecordedTimeline recorded() {
        return recorded;
    }

    /** Returns the tick that was reached: as it ran again, to the last bit, or after a mismatch as it was recorded. */
    public TickView view() {
        return isSimulating() ? rerun : recorded.view();
    }

    /** Tells whether the ticks are another engine's. Those are only read, since Carom cannot run them again. */
    public boolean isExternal() {
        return isExternal;
    }

    /** Returns the engine's state in the tick that was reached, or nothing after a mismatch. */
    byte[] snapshot() {
        return isSimulating() ? rerun.replayState() : new byte[0];
    }

    boolean isSimulating() {
        return !isExternal && mismatch.isEmpty();
    }

    public Optional<Mismatch> mismatch() {
        return mismatch;
    }

    /**
     * Goes on by one tick. Returns false at the end.
     *
     * @throws RecordingException if the tick cannot be read
     */
    public boolean next() {
        if (!recorded.advance()) {
            return false;
        }
        RecordedTickView view = recorded.view();
        if (isSimulating()) {
            check(() -> {
                view.writesBefore(types).forEach(write -> write.applyTo(simulation));
                simulation.step();
            });
        }
        return true;
    }

    private void check(Runnable work) {
        String finding;
        try {
            work.run();
            rerun.afterTick();
            if (simulation.hash() == recorded.hash(recorded.tick())) {
                return;
            }
            finding = recorded.view().isRounded()
                    ? "the hash differs, and a light recording is too coarse to tell where"
                    : Diff.between(recorded.view(), rerun)
                            .map(difference -> difference.entity() + " differs in " + difference.field() + ", "
                                    + difference.first() + " as recorded and " + difference.second() + " now")
                            .orElse("the components agree, but the solver's memory or a buffer does not");
        } catch (RuntimeException e) {
            finding = "it cannot be run again" + (hasSystems ? ": " + ErrorText.describe(e) : "");
        }

        mismatch = Optional.of(new Mismatch(
                recorded.tick(),
                "The replay no longer matches the recording at tick " + recorded.tick() + ": " + finding + ". "
                        + likelyCause()));
    }

    private String likelyCause() {
        String missing = String.join(", ", types.missing());
        if (hasSystems) {
            return missing.isEmpty()
                    ? "The game's systems or Carom have changed since, or a system reads something outside the world"
                    : "GameSystems.components() lacks " + missing;
        }
        return missing.isEmpty()
                ? "It was made by another version of Carom, or by a game with systems of its own"
                : "It was made by a game, whose " + missing + " Carom does not have";
    }

    @Override
    public void close() {
        simulation.close();
        recorded.close();
    }
}
