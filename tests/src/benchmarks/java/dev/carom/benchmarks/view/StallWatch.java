package dev.carom.benchmarks.view;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;

/** Keeps asking the FX thread for a turn, and remembers the longest wait. */
final class StallWatch {
    private final AtomicLong longest = new AtomicLong();

    StallWatch() {
        Thread asker = new Thread(this::keepAsking, "stall-watch");
        asker.setDaemon(true);
        asker.start();
    }

    /** Returns the longest wait since the last call, in milliseconds. */
    long take() {
        return longest.getAndSet(0) / 1_000_000;
    }

    private void keepAsking() {
        while (true) {
            long asked = System.nanoTime();
            CompletableFuture.runAsync(
                            () -> longest.accumulateAndGet(System.nanoTime() - asked, Math::max), Platform::runLater)
                    .join();
            LockSupport.parkNanos(5_000_000);
        }
    }
}
