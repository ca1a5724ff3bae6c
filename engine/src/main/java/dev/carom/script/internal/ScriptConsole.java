package dev.carom.script.internal;

import dev.carom.script.ScriptApi;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs lines of Java on a thread of its own, one after another. No method waits, and any thread may call them. */
public final class ScriptConsole implements AutoCloseable {
    public static final String GREETING =
            "Java, with the world as ecs. Try ecs.entityCount(), or ecs.spawn(LocalTransform.at(0, 5, 0), new PhysicsRadius(0.5))."
                    + " Type /help for more.";

    private static final String HELP = """
            ecs.entityCount()                          the number of living entities
            ecs.tick()                                 the present tick
            var e = ecs.named("ball")                  an entity, by its name
            ecs.position(e), ecs.components(e)         where it is, and all that it has
            ecs.set(e, PhysicsVelocity.of(0, 8, 0))    adds or replaces a component
            ecs.spawn(components…)                     makes one entity
            ecs.spawnScene("file", new Vec3(0, 5, 0))  adds a scene file or a sample
            ecs.kill(e)                                destroys an entity
            /reset                                     forgets your variables and methods
            Changes are logged: stepping back and recordings repeat them. They never change the scene's document.""";

    private static final int HISTORY_SIZE = 500;

    /** A stop that comes while a line is still being compiled does nothing, so it is repeated at this interval. */
    private static final long STOP_AGAIN_MILLISECONDS = 50;

    private final ScriptApi api;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "Carom console");
        thread.setDaemon(true);
        return thread;
    });
    private final Deque<String> history = new ArrayDeque<>();
    private final List<Submission> unanswered = new CopyOnWriteArrayList<>();
    private volatile @Nullable Interpreter interpreter;
    private volatile @Nullable Submission running;

    /** What a line printed and gave, or why it failed. */
    public record Reply(String text, boolean failed) {}

    private static final class Submission {
        final CompletableFuture<Reply> reply = new CompletableFuture<>();
        volatile boolean stopped;
    }

    /** Makes a console. JShell starts at its first use, which takes about a second. */
    ScriptConsole(ScriptApi api) {
        this.api = api;
    }

    /** Queues some Java. The reply never completes exceptionally. */
    public synchronized CompletableFuture<Reply> submit(String source) {
        if (worker.isShutdown()) {
            return CompletableFuture.completedFuture(new Reply("The console is closed.", true));
        }
        remember(source.strip());
        Submission submission = new Submission();
        unanswered.add(submission);
        worker.execute(() -> {
            running = submission;
            Reply reply = answer(source.strip(), submission);
            running = null;
            unanswered.remove(submission);
            submission.reply.complete(reply);
        });
        return submission.reply;
    }

    /** Stops the line that is running, and drops those that wait. Variables and methods are kept. */
    public void interrupt() {
        List<Submission> doomed = List.copyOf(unanswered);
        doomed.forEach(submission -> submission.stopped = true);
        doomed.forEach(this::keepStopping);
    }

    boolean isBusy() {
        return !unanswered.isEmpty();
    }

    /** Returns the lines submitted, oldest first, without blank ones and immediate repeats. */
    public synchronized List<String> history() {
        return List.copyOf(history);
    }

    /** Returns the ways to go on from the end of a line, each as the whole line. */
    public synchronized CompletableFuture<List<String>> complete(String line) {
        if (worker.isShutdown() || isBusy() || missing().isPresent()) {
            return CompletableFuture.completedFuture(List.of());
        }
        return CompletableFuture.supplyAsync(() -> interpreter().complete(line), worker)
                .exceptionally(failure -> List.of());
    }

    @Override
    public synchronized void close() {
        if (!worker.isShutdown()) {
            interrupt();
            worker.execute(this::reset);
            worker.shutdown();
        }
    }

    private void remember(String source) {
        if (!source.isEmpty() && !source.equals(history.peekLast())) {
            history.addLast(source);
        }
        if (history.size() > HISTORY_SIZE) {
            history.removeFirst();
        }
    }

    private Reply answer(String source, Submission submission) {
        if (source.equals("/help")) {
            return new Reply(HELP, false);
        } else if (source.equals("/reset")) {
            reset();
            return new Reply("Variables and methods are forgotten.", false);
        } else if (missing().isPresent()) {
            return new Reply(missing().orElseThrow(), true);
        }
        try {
            return interpreter().run(source, () -> submission.stopped);
        } catch (RuntimeException | Error e) {
            reset();
            return new Reply("JShell failed, and starts afresh: " + e, true);
        }
    }

    private static Optional<String> missing() {
        return ModuleLayer.boot().findModule("jdk.jshell").isPresent()
                ? Optional.empty()
                : Optional.of("The console needs JShell, which this Java runtime lacks. Run Carom on a full JDK.");
    }

    private Interpreter interpreter() {
        Interpreter current = interpreter;
        if (current == null) {
            current = new Interpreter(api);
            interpreter = current;
        }
        return current;
    }

    private void reset() {
        Interpreter current = interpreter;
        interpreter = null;
        if (current != null) {
            current.close();
        }
    }

    private void keepStopping(Submission submission) {
        if (submission.reply.isDone()) {
            return;
        }
        Interpreter current = interpreter;
        if (current != null && submission.equals(running)) {
            current.stop();
        }
        CompletableFuture.delayedExecutor(STOP_AGAIN_MILLISECONDS, TimeUnit.MILLISECONDS)
                .execute(() -> keepStopping(submission));
    }
}
