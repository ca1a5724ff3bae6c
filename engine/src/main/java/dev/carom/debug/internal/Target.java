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
 * What a window shows and controls: a scene on the debugger's own thread, a game, or a recording. No method blocks. Any thread may send; frames and events are for one reader.
 */
public interface Target extends AutoCloseable {
    boolean can(Ability ability);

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

    /** Runs a listener on the world's thread whenever a frame of a run that stands still is ready to be taken. */
    void onStillFrame(Runnable listener);

    /** Hands over the waiting events, in order. If too many waited, a notice says how many contacts were left out. */
    void drainEvents(Consumer<DebugEvent> reader);

    /** Returns the questions that can be asked of the run. */
    Analyses ask();

    /** Runs a reader on the world's thread, between ticks. For a recording it is a reconstruction of the tick in view. */
    <T> CompletableFuture<T> read(Function<World, T> reader);

    /** Runs a writer on the world's thread, logged like any edit. From edit mode, it first starts a paused run. */
    <T> CompletableFuture<T> write(String label, Function<World, T> writer);

    /** Completes when the target's thread has ended, and any recording of a scene is finished. */
    Future<?> ended();

    /** Stops the thread, or detaches from a game. */
    @Override
    void close();
}
