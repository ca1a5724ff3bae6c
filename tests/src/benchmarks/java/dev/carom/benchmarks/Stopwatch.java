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

    static double medianMillis(int repeats, Runnable work) {
        // Garbage from building the scene is not the work's to collect.
        System.gc();
        double[] times = new double[repeats];
        Arrays.setAll(times, i -> millis(work));
        return median(times);
    }

    static double median(double[] times) {
        return Arrays.stream(times).sorted().toArray()[times.length / 2];
    }
}
