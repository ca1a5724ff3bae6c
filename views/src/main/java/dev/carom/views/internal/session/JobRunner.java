package dev.carom.views.internal.session;

import dev.carom.debug.internal.ErrorText;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Runs long work off the window's thread, and hands each result back on it. The status bar shows the jobs. */
public final class JobRunner implements AutoCloseable {
    /** Work that can report its progress. */
    @FunctionalInterface
    public interface Task<T> {
        T run(Job job) throws Exception;
    }

    private static final ThreadFactory DAEMONS = task -> {
        Thread thread = new Thread(task, "carom-work");
        thread.setDaemon(true);
        return thread;
    };
    private static final int SECONDS_TO_FINISH_WRITING = 60;

    /** Going through this many entries takes a few milliseconds. */
    private static final int MAX_AT_ONCE = 3000;

    private final Executor window;
    private final Notices notices;
    private final ExecutorService pool = Executors.newCachedThreadPool(DAEMONS);
    private final ExecutorService writer = Executors.newSingleThreadExecutor(DAEMONS);
    private final ObservableList<Job> jobs = FXCollections.observableArrayList();
    private final ObservableList<Job> view = FXCollections.unmodifiableObservableList(jobs);

    /** Makes a runner whose results arrive through {@code window}. */
    JobRunner(Executor window, Notices notices) {
        this.window = window;
        this.notices = notices;
    }

    public ObservableList<Job> jobs() {
        return view;
    }

    /** Runs something on the window's thread. Any thread may call this. */
    public void onWindowThread(Runnable action) {
        window.execute(() -> {
            if (!pool.isShutdown()) {
                action.run();
            }
        });
    }

    /** Starts a job whose failure becomes a notice. */
    public <T> Job start(String title, Task<T> task, Consumer<T> done) {
        return start(title, task, done, failure -> notices.error(title + " failed: " + ErrorText.describe(failure)));
    }

    /** Starts a job. Cancelling interrupts it, and then neither callback is called. */
    public <T> Job start(String title, Task<T> task, Consumer<T> done, Consumer<Throwable> failed) {
        CompletableFuture<Job> self = new CompletableFuture<>();
        FutureTask<Boolean> running = new FutureTask<>(() -> perform(self.join(), task, done, failed), true);
        Job job = track(title, () -> running.cancel(true));
        self.complete(job);
        pool.execute(running);
        return job;
    }

    /** Runs work that is too short to be worth showing or cancelling, but too long for the window's thread. */
    public <T> void startQuietly(Callable<T> task, Consumer<T> done) {
        Job unseen = new Job("", false, () -> {});
        Consumer<Throwable> failed = failure -> notices.error(ErrorText.describe(failure));
        pool.execute(() -> onWindowThread(outcome(unseen, job -> task.call(), done, failed)));
    }

    /** Goes through so many things: at once if they are few, and otherwise in the background. */
    public <T> void compute(int things, Supplier<T> task, Consumer<T> done) {
        if (things <= MAX_AT_ONCE) {
            done.accept(task.get());
        } else {
            startQuietly(task::get, done);
        }
    }

    /** Starts a job that writes. Such jobs run in order, cannot be cancelled, and finish before the window closes. */
    public <T> void write(String title, Task<T> task, Consumer<T> done, Consumer<Throwable> failed) {
        Job job = track(title);
        writer.execute(() -> perform(job, task, done, failed));
    }

    /** Runs in order with the writing jobs, but unseen. */
    public <T> void writeQuietly(Callable<T> task, Consumer<T> done, Consumer<Throwable> failed) {
        Job unseen = new Job("", false, () -> {});
        writer.execute(() -> onWindowThread(outcome(unseen, job -> task.call(), done, failed)));
    }

    /** Shows work that runs elsewhere, until {@link #finish} is called. */
    public Job track(String title, Runnable onCancel) {
        Job job = new Job(title, true, onCancel);
        jobs.add(job);
        return job;
    }

    /** Shows work that cannot be cancelled, until {@link #finish} is called. */
    public Job track(String title) {
        Job job = new Job(title, false, () -> {});
        jobs.add(job);
        return job;
    }

    public void finish(Job job) {
        jobs.remove(job);
    }

    public void cancel(Job job) {
        if (job.isCancellable() && jobs.remove(job)) {
            job.cancel();
        }
    }

    private <T> void perform(Job job, Task<T> task, Consumer<T> done, Consumer<Throwable> failed) {
        Runnable outcome = outcome(job, task, done, failed);
        onWindowThread(() -> {
            if (jobs.remove(job)) {
                outcome.run();
            }
        });
    }

    private static <T> Runnable outcome(Job job, Task<T> task, Consumer<T> done, Consumer<Throwable> failed) {
        try {
            T result = task.run(job);
            return () -> done.accept(result);
        } catch (Exception | Error failure) {
            return () -> failed.accept(failure);
        }
    }

    @Override
    public void close() {
        List.copyOf(jobs).forEach(this::cancel);
        pool.shutdownNow();
        writer.shutdown();
        try {
            writer.awaitTermination(SECONDS_TO_FINISH_WRITING, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
