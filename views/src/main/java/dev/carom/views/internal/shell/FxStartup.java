package dev.carom.views.internal.shell;

import dev.carom.debug.internal.ErrorText;
import dev.carom.views.internal.viewport.FxRuntime;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Starts JavaFX for a program that is no JavaFX application. */
public final class FxStartup {
    private FxStartup() {}

    /**
     * Runs something on the JavaFX thread, starting JavaFX first if need be. JavaFX cannot be started twice, so it is
     * never stopped; started from here, its threads do not keep the program alive.
     */
    static <T> CompletableFuture<T> call(Supplier<T> action) {
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        runAsDaemon(() -> start(started));
        return started.thenApplyAsync(ready -> action.get(), Platform::runLater);
    }

    /** Runs something on the JavaFX thread, which may be this one, and waits for it. */
    public static <T> T now(Supplier<T> action) {
        // Asking JavaFX which thread is its own would start it, before 3D has been switched on.
        boolean isFxThread = Thread.currentThread().getName().equals("JavaFX Application Thread");
        return isFxThread ? action.get() : await(call(action));
    }

    /** Waits for what {@link #call} began, and throws what it threw. */
    static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }

    static void runAsDaemon(Runnable task) {
        Thread thread = new Thread(task, "carom-start");
        thread.setDaemon(true);
        thread.start();
    }

    private static void start(CompletableFuture<Boolean> started) {
        try {
            FxRuntime.start();
            started.complete(true);
        } catch (RuntimeException | LinkageError failure) {
            started.completeExceptionally(new UnsupportedOperationException(
                    "The window cannot open: " + ErrorText.describe(failure)
                            + ". It needs a display, and on Linux GTK 3; without a screen, run it under xvfb-run.",
                    failure));
        }
    }
}
