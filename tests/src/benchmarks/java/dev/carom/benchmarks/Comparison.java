package dev.carom.benchmarks;

import dev.carom.benchmarks.Engine.Kind;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Carom beside its peers: how fast, and how well. */
final class Comparison {
    private static final Map<Kind, Double> LEAD_WANTED = Map.of(Kind.PHYSX, 5.0, Kind.JOLT, 4.0);
    private static final int SIZE_FOR_THREAD_TARGET = 100_000;
    private static final int PROFILED_TICKS = 10;
    private static final int GAS_SECONDS = 4;
    private static final int WARM_UP_ROUND_MILLIS = 1500;
    private static final int MOST_WARM_UP_ROUNDS = 12;

    private final Plan plan;
    private final SettledStates states;
    private final Scoreboard board;

    private record Entry(Kind engine, int threads) {}

    Comparison(Plan plan, SettledStates states, Scoreboard board) {
        this.plan = plan;
        this.states = states;
        this.board = board;
    }

    void speed() {
        board.heading("Speed: median milliseconds a tick. "
                + (plan.fromStart
                        ? "Each engine settles the scene itself."
                        : "Every engine starts from the state that Carom settled, and leads in before it is timed."));
        for (int size : plan.sizes) {
            plan.workloads.forEach(workload -> speed(workload, size));
        }
    }

    private void speed(Workload workload, int size) {
        Setup setup = plan.fromStart ? workload.setup(size) : states.of(workload, size);
        String scene = workload + " " + Scoreboard.count(size);
        Map<Entry, Double> millis = new HashMap<>();
        Set<Long> hashes = new HashSet<>();
        List<Entry> entries = plan.threads.stream()
                .flatMap(threads -> plan.engines.stream().map(kind -> new Entry(kind, threads)))
                .toList();
        plan.threads.forEach(threads -> warmUp(setup, threads));
        try (Race race = new Race()) {
            int leadIn = plan.fromStart ? workload.settlingTicks() : plan.leadInTicks(size);
            List<Engine> engines = entries.stream()
                    .map(entry -> race.enter(entry.engine.start(setup, entry.threads), leadIn))
                    .toList();
            double[] medians = race.run(plan.timedTicks(size));
            for (int lane = 0; lane < medians.length; lane++) {
                Entry entry = entries.get(lane);
                millis.put(entry, medians[lane]);
                board.note("%-14s %-10s %-6s %9.2f", scene, threadsText(entry.threads), entry.engine, medians[lane]);
                if (engines.get(lane) instanceof CaromEngine carom) {
                    hashes.add(carom.simulation().hash());
                    board.note("%33s%s", "", stageShares(carom));
                }
            }
        }
        plan.threads.forEach(threads -> judgeLead(scene, threads, millis));
        judgeThreads(scene, size, millis, hashes);
    }

    /** Runs a throwaway engine until the JIT has gone quiet, so that every engine is timed on the same ticks. */
    static void warmUp(Setup setup, int threads) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long compiling = Long.MAX_VALUE;
        for (int round = 0; round < MOST_WARM_UP_ROUNDS && compiling > WARM_UP_ROUND_MILLIS / 20; round++) {
            long before = jit.getTotalCompilationTime();
            try (Engine engine = new CaromEngine(setup, threads, false)) {
                double spent = 0;
                while (spent < WARM_UP_ROUND_MILLIS) {
                    spent += Stopwatch.millis(engine::step);
                }
            }
            compiling = jit.getTotalCompilationTime() - before;
        }
    }

    /** Runs a few more ticks, and says where their time went. */
    static String stageShares(CaromEngine engine) {
        Map<String, Long> nanos = new LinkedHashMap<>();
        for (int tick = 0; tick < PROFILED_TICKS; tick++) {
            engine.step();
            engine.simulation().profile().forEach(stage -> nanos.merge(stage.name(), stage.nanoseconds(), Long::sum));
        }
        long total = nanos.values().stream().mapToLong(Long::longValue).sum();
        return nanos.entrySet().stream()
                .filter(stage -> 100 * stage.getValue() >= total)
                .map(stage -> stage.getKey() + " " + Math.round(100.0 * stage.getValue() / total) + "%")
                .collect(Collectors.joining(", "));
    }

    private void judgeLead(String scene, int threads, Map<Entry, Double> millis) {
        Double carom = millis.get(new Entry(Kind.CAROM, threads));
        for (Kind peer : plan.engines) {
            Double theirs = millis.get(new Entry(peer, threads));
            Double wanted = LEAD_WANTED.get(peer);
            if (carom != null && theirs != null && wanted != null) {
                board.atLeast(
                        scene + ", " + threadsText(threads) + ": times as fast as " + peer, theirs / carom, wanted);
            }
        }
    }

    private void judgeThreads(String scene, int size, Map<Entry, Double> millis, Set<Long> hashes) {
        Double one = millis.get(new Entry(Kind.CAROM, 1));
        Double two = millis.get(new Entry(Kind.CAROM, 2));
        if (one != null && two != null) {
            board.holds(scene + ": the same hash on every thread count", hashes.size() == 1);
            if (size >= SIZE_FOR_THREAD_TARGET) {
                board.atLeast(scene + ": two threads against one", one / two, 1.6);
            }
        }
    }

    void quality() {
        int size = plan.smallest();
        int threads = Runtime.getRuntime().availableProcessors();
        board.heading("Quality at " + Scoreboard.count(size) + " bodies. Each engine runs from the start.");
        for (Kind kind : plan.engines) {
            if (plan.workloads.contains(Workload.PILE)) {
                pileQuality(kind, Setups.pile(size), threads);
            }
            if (plan.workloads.contains(Workload.GAS)) {
                gasQuality(kind, Setups.gas(size), threads);
            }
        }
    }

    private void pileQuality(Kind kind, Setup setup, int threads) {
        List<Ball> balls = after(Workload.PILE.settlingTicks(), kind, setup, threads);
        DoubleSummaryStatistics overlaps = Quality.overlaps(balls, setup.blocks());
        double deepest = Math.max(0, overlaps.getMax());
        double speed = Quality.meanSpeed(balls);
        board.note(
                "pile %-6s overlap %.4f mean, %.4f max; mean speed %.5f", kind, overlaps.getAverage(), deepest, speed);
        if (kind == Kind.CAROM) {
            board.atMost("pile: mean overlap, m", overlaps.getAverage(), 0.005);
            board.atMost("pile: deepest overlap, m", deepest, 0.04);
            board.atMost("pile: mean speed, m/s", speed, 0.001);
        }
    }

    private void gasQuality(Kind kind, Setup setup, int threads) {
        List<Ball> balls = after(GAS_SECONDS * Setup.TICK_RATE, kind, setup, threads);
        double kept = Quality.kineticEnergy(balls) / Quality.kineticEnergy(setup.balls());
        board.note("gas  %-6s energy after %d s %.4f", kind, GAS_SECONDS, kept);
        if (kind == Kind.CAROM) {
            board.atMost("gas: energy gained or lost in " + GAS_SECONDS + " s, %", 100 * Math.abs(kept - 1), 0.5);
        }
    }

    private static List<Ball> after(int ticks, Kind kind, Setup setup, int threads) {
        try (Engine engine = kind.start(setup, threads)) {
            engine.advance(ticks);
            return engine.balls();
        }
    }

    private static String threadsText(int threads) {
        return threads + (threads == 1 ? " thread" : " threads");
    }
}
