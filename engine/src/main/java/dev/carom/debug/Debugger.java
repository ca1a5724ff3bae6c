package dev.carom.debug;

import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.recording.RecordingException;
import dev.carom.debug.internal.run.EmbeddedDebugger;
import dev.carom.simulation.Simulation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Runs inside a game's loop: it keeps a history of the simulation, records it, and serves a debugger window.
 *
 * <pre>{@code
 * Debugger debugger = Debugger.attach(simulation);
 * DebuggerWindow.open(debugger);
 * while (running) {
 *     if (debugger.pump()) { // in place of simulation.step()
 *         updateGame();
 *     }
 * }
 * }</pre>
 *
 * <p>It starts no thread. Call its methods on the thread that owns the world. What the game writes to the world between
 * ticks is logged, and is repeated whenever those ticks run again. It also follows the game's own calls of
 * {@link Simulation#step} and {@link Simulation#restore}.
 */
public final class Debugger implements AutoCloseable {
    /** The memory that history may take unless another budget is given: 256 MB. */
    public static final long DEFAULT_HISTORY_BYTES = 256L << 20;

    static {
        Targets.grantAccess(debugger -> debugger.embedded);
    }

    private final EmbeddedDebugger embedded;

    private Debugger(EmbeddedDebugger embedded) {
        this.embedded = embedded;
    }

    /**
     * Attaches to a simulation. History starts with the next tick.
     *
     * @throws IllegalStateException if the simulation has a debugger already
     */
    public static Debugger attach(Simulation simulation) {
        return attach(simulation, DEFAULT_HISTORY_BYTES);
    }

    /**
     * Attaches with a budget for history. It never takes more than a quarter of the heap, and 0 keeps none.
     *
     * @throws IllegalStateException if the simulation has a debugger already
     */
    public static Debugger attach(Simulation simulation, long historyBytes) {
        if (historyBytes < 0) {
            throw new IllegalArgumentException("The history's budget must be at least 0, but is " + historyBytes);
        }
        return new Debugger(new EmbeddedDebugger(simulation, historyBytes));
    }

    /**
     * Serves the window and steps the simulation. Call it wherever the game would call {@link Simulation#step}. It
     * returns at once while the run is paused, and takes as long as a seek does. It runs at most one new tick, so the game
     * sees them all; only {@link #pump(Runnable)} can play faster than the loop.
     *
     * <p>An exception from a system pauses the run if a window is open, and is thrown from here if none is. Once the
     * debugger is closed, this only steps.
     *
     * @return whether a new tick ran; false while paused or showing the past, when the game should leave the world alone
     */
    public boolean pump() {
        return embedded.pump();
    }

    /**
     * As {@link #pump()}, but runs as many new ticks as the window's playback speed asks for.
     *
     * @param update the game's own work, which is called after each new tick
     */
    public void pump(Runnable update) {
        embedded.pump(update);
    }

    /**
     * Pauses the run in each new tick that meets a condition, while a window is open.
     *
     * @param condition as for {@code carom run --until}, such as {@code begin player lava} or {@code Heat.degrees > 90}
     * @throws IllegalArgumentException if the condition cannot be read
     */
    public void breakWhen(String condition) {
        embedded.breakWhen(condition);
    }

    /**
     * Calls an action after each new tick that meets a condition, with or without a window. It is given what happened, in words.
     *
     * @throws IllegalArgumentException if the condition cannot be read
     */
    public void when(String condition, Consumer<String> action) {
        embedded.when(condition, action);
    }

    /** Pauses the run and shows the reason, if a window is open. Called from a system, it pauses at the end of that tick, and not when the tick runs again. */
    public void pause(String reason) {
        embedded.pause(reason);
    }

    /** Names the layers, numbered from 1 to 32, for the window and for recordings. */
    public void nameLayers(Map<Integer, String> names) {
        embedded.nameLayers(names);
    }

    /**
     * Records from now on, to a file that is replaced once the first tick is written. Its name should end in {@code .carom-rec}. A
     * recording under way is finished first. If writing fails later, the game goes on, the file keeps the ticks so far,
     * and {@link #stopRecording} or {@link #close} says so.
     *
     * @throws IOException if the file cannot be made
     */
    public void record(Path file) throws IOException {
        record(file, false);
    }

    /** Records as {@link #record(Path)} does, with motion and contacts rounded, which makes the file several times smaller. */
    public void recordLight(Path file) throws IOException {
        record(file, true);
    }

    private void record(Path file, boolean isLight) throws IOException {
        try {
            embedded.record(file, isLight);
        } catch (RecordingException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /**
     * Finishes the recording, if there is one.
     *
     * @throws IOException if it could not be written to its end
     */
    public void stopRecording() throws IOException {
        try {
            embedded.stopRecording();
        } catch (RecordingException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /**
     * Brings the simulation back to its latest tick, finishes the recording and detaches. The simulation stays open.
     *
     * @throws UncheckedIOException if a recording could not be written to its end
     */
    @Override
    public void close() {
        try {
            stopRecording();
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        } finally {
            embedded.close();
        }
    }
}
