package dev.carom.script.internal;

import dev.carom.debug.internal.Target;
import dev.carom.ecs.World;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs a function on the world's own thread, between two ticks. */
public interface WorldAccess {
    /** For a caller on that thread. A debugger, if there is one, logs such writes like all of the game's. */
    static WorldAccess direct(World world) {
        return new WorldAccess() {
            @Override
            public <T> CompletableFuture<T> read(Function<World, T> reader) {
                return CompletableFuture.completedFuture(reader.apply(world));
            }

            @Override
            public <T> CompletableFuture<T> write(String label, Function<World, T> writer) {
                return read(writer);
            }
        };
    }

    /** For a caller on any other thread. The target is asked for at each call, as a window may open another. */
    static WorldAccess through(Supplier<Target> target) {
        return new WorldAccess() {
            @Override
            public <T> CompletableFuture<T> read(Function<World, T> reader) {
                return target.get().read(reader);
            }

            @Override
            public <T> CompletableFuture<T> write(String label, Function<World, T> writer) {
                return target.get().write(label, writer);
            }
        };
    }

    <T> CompletableFuture<T> read(Function<World, T> reader);

    /** Also logs what the function changes, under a label for the event log. */
    <T> CompletableFuture<T> write(String label, Function<World, T> writer);
}
