package dev.carom.stream;

import dev.carom.simulation.Simulation;
import dev.carom.stream.internal.GameHooks;
import dev.carom.stream.internal.OutputBuffer;
import dev.carom.stream.internal.SimulationSource;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Sends each tick of a game's physics to Carom in another process, or to a file. It needs no JavaFX.
 *
 * <pre>{@code
 * StreamSender.attach(simulation);
 * }</pre>
 *
 * <p>The game steps as before. The sender tries to connect once a second, and reads nothing of the game until somebody
 * listens. It never waits for a listener and throws nothing into the game: it drops ticks for one that is slow, and
 * reports its own trouble through {@link System.Logger}. Call its methods on the thread that steps.
 *
 * @see BulletSender
 * @see StreamedJoltSystem
 */
public final class StreamSender implements AutoCloseable {
    private final GameHooks hooks;
    private final DebugOutput output;

    StreamSender(GameHooks hooks, DebugOutput output) {
        this.hooks = hooks;
        this.output = output;
    }

    /** Attaches with {@link SenderOptions#defaults}. */
    public static StreamSender attach(Simulation simulation) {
        return attach(simulation, SenderOptions.defaults());
    }

    /**
     * Sends each tick from the next on.
     *
     * @throws IllegalStateException if the simulation has a sender already
     */
    public static StreamSender attach(Simulation simulation, SenderOptions options) {
        SimulationSource source = new SimulationSource(simulation);
        GameHooks hooks = options.start(source, OutputBuffer.of(simulation.world()));
        source.attach(hooks);
        return new StreamSender(hooks, DebugOutput.of(simulation.world()));
    }

    /** Returns where the game draws, logs and plots. For a simulation it is {@link DebugOutput#of} its world. */
    public DebugOutput output() {
        return output;
    }

    /**
     * Applies the listener's edits, and tells whether the game may step now. Without it, a pause holds the game inside
     * its next step, as a breakpoint does. A game that has called it is never held, and so can go on drawing.
     */
    public boolean mayStep() {
        return hooks.mayStep();
    }

    public boolean isConnected() {
        return hooks.delivery().isConnected();
    }

    /** Counts the ticks that a listener has missed because it was too slow. */
    public long droppedTicks() {
        return hooks.delivery().droppedTicks();
    }

    /**
     * Writes the last seconds as a stream file, also after {@link #close}. Its name should end in {@code .jsonl}.
     *
     * @throws IllegalStateException if the options keep no history, or no tick has run
     */
    public void saveHistory(Path file) throws IOException {
        hooks.delivery().saveHistory(file);
    }

    /** Detaches, and gives the listener up to two seconds for the last ticks. The end of the JVM does the latter too. */
    @Override
    public void close() {
        hooks.close();
    }
}
