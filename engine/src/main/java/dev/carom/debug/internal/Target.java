package dev.carom.debug.internal;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.ecs.World;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a window shows and steers: a scene on the debugger's own thread, somebody's game, or a recording. No method
 * waits. Any thread may send; frames and events are for one reader.
 */
public interface Target extends AutoCloseable {
    /** Where the frames come from. */
    enum Kind {
        /** A document, which can be edited, played and stopped. */
        SCENE,
        /** A game's own simulation. It has no document, so it is never in edit mode and cannot be stopped. */
        GAME,
        /** A file, which can be played and scrubbed, but not edited. */
        RECORDING
    }

    Kind kind();

    /**
     * Queues a command. One that is refused changes nothing, and comes back as an error event.
     *
     * @return its number, which {@link RunStatus#lastCommand} reaches once it has been applied
     */
    long send(Command command);

    /** Says what frames should hold from now on. */
    void want(FrameRequest frameRequest);

    /** Returns the newest frame, if there is one that was not taken yet. The next is captured only after this. */
    Optional<Frame> takeFrame();

    /** Hands over the waiting events, in order. If too many waited, a notice says how many contacts were left out. */
    void drainEvents(Consumer<DebugEvent> reader);

    /** Returns the questions that can be asked of the run. */
    Analyses ask();

    /** Has the world read on its own thread, between ticks. For a recording it is a reconstruction of the tick in view. */
    <T> CompletableFuture<T> read(Function<World, T> reader);

    /** Has the world changed on its own thread, logged like any edit. From edit mode, it first starts a paused run. */
    <T> CompletableFuture<T> write(String label, Function<World, T> writer);

    /** Is done once no thread of its own runs, and so no recording of a scene is left unfinished. */
    Future<?> ended();

    /** Stops the thread, or only lets go of a game. */
    @Override
    void close();
}
