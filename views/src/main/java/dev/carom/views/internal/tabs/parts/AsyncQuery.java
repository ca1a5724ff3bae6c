package dev.carom.views.internal.tabs.parts;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.views.internal.session.Session;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** Runs one analysis query at a time, and delivers its result on the FX thread. */
public final class AsyncQuery {
    private final Session session;
    private final Consumer<String> failed;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private @Nullable CompletableFuture<?> open;
    private @Nullable Runnable next;

    /** Makes a runner that reports failures, but not cancellations, to {@code failed}. */
    public AsyncQuery(Session session, Consumer<String> failed) {
        this.session = session;
        this.failed = failed;
        session.playback().targetProperty().addListener((source, old, target) -> cancel());
    }

    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    /** Runs a query now, or after the one in flight. Only the latest waiting query is kept. */
    public <T> void ask(Function<Analyses, CompletableFuture<T>> question, Consumer<T> answered) {
        if (open != null) {
            next = () -> ask(question, answered);
            return;
        }
        session.playback().target().ifPresent(target -> {
            CompletableFuture<T> future = question.apply(target.ask());
            open = future;
            busy.set(true);
            var unused = future.whenComplete(
                    (answer, failure) -> session.work().onWindowThread(() -> finish(future, answered)));
        });
    }

    /** Cancels the query in flight and the one that waits. */
    public void cancel() {
        if (open != null) {
            open.cancel(false);
        }
        open = null;
        next = null;
        busy.set(false);
    }

    @SuppressWarnings("ReferenceEquality") // A future is equal only to itself.
    private <T> void finish(CompletableFuture<T> future, Consumer<T> answered) {
        if (future != open) {
            return;
        }
        Runnable waiting = next;
        open = null;
        next = null;
        try {
            if (!future.isCancelled()) {
                answered.accept(future.join());
            }
        } catch (CompletionException failure) {
            if (!(failure.getCause() instanceof CancellationException)) {
                failed.accept(ErrorText.describe(failure));
            }
        }
        if (waiting != null) {
            waiting.run();
        }
        busy.set(open != null);
    }
}
