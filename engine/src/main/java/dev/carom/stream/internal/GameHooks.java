package dev.carom.stream.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.carom.ecs.Entity;
import dev.carom.scene.SceneException;
import dev.carom.scene.internal.SceneJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sender's work on the game's thread, before and after each step. It lets none of its own failures out. */
public final class GameHooks {
    private final GameSource source;
    private final OutputBuffer output;
    private final Delivery delivery;
    private OutputBuffer.@Nullable Subscription reader;

    /** The output of the tick that was sent last, or null if that was not the game's latest. */
    private @Nullable TickOutput lastOutput;

    private boolean isPolled;
    private boolean isClosed;

    public GameHooks(GameSource source, OutputBuffer output, Delivery delivery) {
        this.source = source;
        this.output = output;
        this.delivery = delivery;
        delivery.start();
        followListener();
        if (delivery.destinations.failureFile() != null) {
            Thread.UncaughtExceptionHandler next = Thread.currentThread().getUncaughtExceptionHandler();
            Thread.currentThread()
                    .setUncaughtExceptionHandler(
                            new FailureHandler(this, next instanceof FailureHandler earlier ? earlier.next : next));
        }
    }

    /** It stays after {@link #close}, which a try-with-resources calls before the exception gets here. */
    private record FailureHandler(GameHooks hooks, Thread.UncaughtExceptionHandler next)
            implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable failure) {
            hooks.saveFailure();
            next.uncaughtException(thread, failure);
        }
    }

    public Delivery delivery() {
        return delivery;
    }

    /** Tells whether the step that is about to run will be sent. */
    public boolean isSending() {
        return reader != null;
    }

    public boolean mayStep() {
        isPolled = true;
        guarded(this::applyEdits);
        return delivery.controls.mayStep();
    }

    /** Applies edits, and holds a paused game that does not ask {@link #mayStep}. */
    public void beforeStep() {
        if (!delivery.controls.isIdle()) {
            obey();
        }
        followListener();
    }

    private void obey() {
        guarded(this::applyEdits);
        while (!isPolled && !delivery.controls.mayStep()) {
            try {
                delivery.controls.await();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
            guarded(this::applyEdits);
        }
        delivery.controls.countStep();
    }

    public void afterStep() {
        lastOutput = null;
        OutputBuffer.Subscription from = reader;
        if (from != null) {
            guarded(() -> send(from.take()));
        }
    }

    /** Sends what there is of a tick that threw, and saves the history. */
    void afterFailure(RuntimeException failure) {
        output.log(String.valueOf(failure.getMessage()));
        output.mark("failure");
        afterStep();
        saveFailure();
    }

    private void saveFailure() {
        Path file = delivery.destinations.failureFile();
        try {
            if (file != null) {
                delivery.saveHistory(file);
                Delivery.warn("the last seconds before the failure are in " + file);
            }
        } catch (IOException | RuntimeException e) {
            Delivery.warn("the last seconds before the failure were not saved: " + e.getMessage());
        }
    }

    /** Reads the game's output only while it goes somewhere. */
    private void followListener() {
        boolean isWanted = delivery.wantsTicks();
        if (isWanted && reader == null) {
            reader = output.subscribe();
        } else if (!isWanted && reader != null) {
            reader.close();
            reader = null;
        }
    }

    private void send(TickOutput tickOutput) {
        if (delivery.wantsTicks()) {
            TickData data = delivery.borrow();
            source.capture(data);
            data.output = tickOutput;
            lastOutput = tickOutput;
            delivery.submit(data);
        }
    }

    /** A paused game sends its tick again, so that the window shows the edit. */
    private void applyEdits() {
        List<ObjectNode> edits = delivery.controls.takeEdits();
        List<String> problems = new ArrayList<>();
        for (ObjectNode edit : edits) {
            String name = edit.path("name").asText();
            try {
                source.edit(handleOf(name), SceneJson.readEntry(edit.toString(), source.types(), this::handleOf));
            } catch (IllegalArgumentException | SceneException e) {
                problems.add(name + " was not changed as asked: " + e.getMessage());
            }
        }
        TickOutput last = lastOutput;
        if (!edits.isEmpty() && last != null && !delivery.controls.mayStep()) {
            List<String> log = Stream.concat(last.log().stream(), problems.stream())
                    .distinct()
                    .toList();
            send(new TickOutput(
                    last.drawings(),
                    problems.isEmpty() ? last.log() : log,
                    last.values(),
                    last.marks(),
                    last.queries()));
        } else {
            problems.forEach(output::log);
        }
    }

    private Entity handleOf(String name) {
        return delivery.handleOf(name)
                .orElseThrow(() -> new IllegalArgumentException("the game has nothing called \"" + name + "\""));
    }

    private void guarded(Runnable work) {
        try {
            if (!isClosed) {
                work.run();
            }
        } catch (RuntimeException | LinkageError | AssertionError | OutOfMemoryError e) {
            Delivery.warn("the sender has stopped: " + e);
            isClosed = true;
            delivery.close();
        }
    }

    public void close() {
        isClosed = true;
        source.detach();
        delivery.close();
        followListener();
    }
}
