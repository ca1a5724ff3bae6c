package dev.carom.script.internal;

import dev.carom.ecs.World;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Runs a function on the world's own thread, between two ticks. */
public interface WorldAccess {
    <T> CompletableFuture<T> read(Function<World, T> reader);

    /** Also logs what the function changes, under a label for the event log. */
    <T> CompletableFuture<T> write(String label, Function<World, T> writer);
}
