package dev.carom.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times engines side by side. They take turns, so that a machine whose speed drifts treats them all alike. */
final class Race implements AutoCloseable {
    /** Ticks in a turn. The first finds the caches cold, and the median forgives that one. */
    private static final int TURN = 5;

    private final List<Engine> engines = new ArrayList<>();

    /** Takes an engine in, to be closed with the race, and runs it for some ticks that are not timed. */
    <T extends Engine> T enter(T engine, int leadInTicks) {
        engines.add(engine);
        engine.advance(leadInTicks);
        return engine;
    }

    /** Returns each engine's median milliseconds a tick, in the order in which they entered. */
    double[] run(int ticks) {
        // Garbage from building the scenes is not the engines' to collect.
        System.gc();
        double[][] times = new double[engines.size()][ticks];
        for (int first = 0; first < ticks; first += TURN) {
            for (int lane = 0; lane < engines.size(); lane++) {
                for (int tick = first; tick < Math.min(ticks, first + TURN); tick++) {
                    times[lane][tick] = Stopwatch.millis(engines.get(lane)::step);
                }
            }
        }
        return Arrays.stream(times).mapToDouble(Stopwatch::median).toArray();
    }

    @Override
    public void close() {
        engines.forEach(Engine::close);
    }
}
