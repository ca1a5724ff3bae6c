package dev.carom.benchmarks;

import java.util.Arrays;

/** Times work in milliseconds. */
final class Stopwatch {
    private Stopwatch() {}

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static double median(double[] times) {
        return Arrays.stream(times).sorted().toArray()[times.length / 2];
    }
}
