package dev.carom.physics.internal.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on a few threads, the caller's among them, without allocating.
 *
 * <p>Each thread starts on its own share of the numbers, so that it meets the same data in run after run, and then
 * steals from the far end of the others'. The caller never waits for a thread that has not begun a task.
 *
 * <p>A thread that loses its core in a task holds up the whole stage. That is the rule while the JIT compiler or the game needs
 * the cores, so after such a stall the caller works alone for a while.
 */
public final class Workers implements AutoCloseable {
    @FunctionalInterface
    public interface Task {
        /** No result may depend on {@code worker}: it only picks scratch space. */
        void run(int index, int worker);
    }

    /** Longs between two shares, which keeps them on different cache lines. */
    private static final int PADDING = 16;

    /** Nanoseconds that an idle thread spins before it parks. Less makes every stage pay for waking it. */
    private static final long SPIN = 200_000;

    /** Nanoseconds: a wait that is this much longer than the caller's own share is a stall, and the rests after one. */
    private static final long STALL = 1_000_000;

    private static final long FIRST_REST = 20_000_000;
    private static final long LONGEST_REST = 640_000_000;

    /**
     * Nanoseconds of work that a JVM does on one thread first. Until the JIT compiler is done it needs the other core, and threads
     * would fight over the counters of the code that it profiles.
     */
    private static final AtomicLong WARM_UP = new AtomicLong(1_500_000_000);

    private final int count;

    /** With more threads than cores stalls are certain, and whoever asked for that many gets them. */
    private final boolean mayRest;

    private long rest;
    private long restEnd = System.nanoTime();

    private final AtomicLongArray shares;
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger parked = new AtomicInteger();
    private final AtomicInteger round = new AtomicInteger();
    private final List<Thread> threads = new ArrayList<>();
    private volatile Task task = (index, worker) -> {};
    private volatile boolean isClosed;
    private @Nullable Throwable failure;
    private int failedIndex;

    public Workers(int count) {
        this.count = count;
        mayRest = count <= Runtime.getRuntime().availableProcessors();
        shares = new AtomicLongArray((count + 1) * PADDING);
    }

    public int count() {
        return count;
    }

    /** Returns how many tasks cover so many items. */
    public static int chunks(int items, int chunkSize) {
        return (items + chunkSize - 1) / chunkSize;
    }

    /** Runs the tasks 0 to {@code tasks - 1}. If some throw, the exception of the lowest is thrown here. */
    public void run(int tasks, Task work) {
        long start = count == 1 || tasks <= 1 || isClosed ? restEnd - 1 : System.nanoTime();
        if (start - restEnd < 0) {
            runAlone(tasks, work);
            return;
        }
        if (mayRest && WARM_UP.get() > 0) {
            runAlone(tasks, work);
            WARM_UP.addAndGet(start - System.nanoTime());
            return;
        }
        task = work;
        unfinished.set(tasks);
        for (int worker = 0; worker < count; worker++) {
            long first = (long) tasks * worker / count;
            long end = (long) tasks * (worker + 1) / count;
            shares.set((worker + 1) * PADDING, first << 32 | end);
        }
        round.incrementAndGet();
        rouseThreads();
        drain(0);
        long drained = System.nanoTime();
        for (int spins = 0; unfinished.get() > 0; spins++) {
            if (spins < 10_000) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(10_000);
            }
        }
        long end = System.nanoTime();
        if (mayRest && end - drained > STALL + (drained - start) / 4) {
            // A stall soon after a rest doubles the next.
            rest = end - restEnd < rest ? Math.min(LONGEST_REST, 2 * rest) : FIRST_REST;
            restEnd = end + rest;
        }
        throwFailure();
    }

    private static void runAlone(int tasks, Task work) {
        for (int index = 0; index < tasks; index++) {
            work.run(index, 0);
        }
    }

    private void rouseThreads() {
        while (threads.size() < count - 1) {
            int worker = threads.size() + 1;
            Thread thread = new Thread(() -> serve(worker), "carom-worker-" + worker);
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        }
        for (int index = 0; parked.get() > 0 && index < threads.size(); index++) {
            LockSupport.unpark(threads.get(index));
        }
    }

    private void serve(int worker) {
        while (!isClosed) {
            int seen = round.get();
            drain(worker);
            long idleSince = System.nanoTime();
            while (round.get() == seen && !isClosed) {
                if (System.nanoTime() - idleSince < SPIN) {
                    Thread.onSpinWait();
                } else {
                    park(seen);
                }
            }
        }
    }

    private void park(int seen) {
        parked.incrementAndGet();
        if (round.get() == seen && !isClosed) {
            LockSupport.park(this);
        }
        parked.decrementAndGet();
    }

    private void drain(int worker) {
        int done = 0;
        for (int offset = 0; offset < count; offset++) {
            int owner = (worker + offset) % count;
            for (int index = claim(owner, offset == 0); index >= 0; index = claim(owner, offset == 0)) {
                try {
                    task.run(index, worker);
                } catch (RuntimeException | Error e) {
                    fail(index, e);
                }
                done++;
            }
        }
        if (done > 0) {
            unfinished.addAndGet(-done);
        }
    }

    private int claim(int owner, boolean fromFront) {
        int at = (owner + 1) * PADDING;
        while (true) {
            long share = shares.get(at);
            int first = (int) (share >> 32);
            int end = (int) share;
            if (first >= end) {
                return -1;
            }
            if (shares.compareAndSet(at, share, fromFront ? share + (1L << 32) : share - 1)) {
                return fromFront ? first : end - 1;
            }
        }
    }

    private synchronized void fail(int index, Throwable cause) {
        if (failure == null || index < failedIndex) {
            failure = cause;
            failedIndex = index;
        }
    }

    private void throwFailure() {
        Throwable cause = failure;
        failure = null;
        if (cause instanceof RuntimeException exception) {
            throw exception;
        }
        if (cause instanceof Error error) {
            throw error;
        }
    }

    /** Ends the threads. Later tasks run on the caller's. */
    @Override
    public void close() {
        isClosed = true;
        threads.forEach(LockSupport::unpark);
    }
}
