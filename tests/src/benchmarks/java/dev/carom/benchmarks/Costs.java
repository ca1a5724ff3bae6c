package dev.carom.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.carom.debug.Debugger;
import dev.carom.physics.DynamicBodyBuilder;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Carom against itself: what sleep saves, and what size, uneven scenes, garbage and the debugger cost. */
final class Costs {
    private static final int TICKS_TO_FALL_ASLEEP = 240;
    private static final int TURN = 15;
    private static final int DEBUGGER_MILLIS = 6000;
    private static final int DEBUGGER_WARM_UP_MILLIS = 3000;

    private final Plan plan;
    private final SettledStates states;
    private final Scoreboard board;

    Costs(Plan plan, SettledStates states, Scoreboard board) {
        this.plan = plan;
        this.states = states;
        this.board = board;
    }

    void sleeping() {
        int size = plan.smallest();
        board.heading("A pile of " + Scoreboard.count(size) + ", awake and asleep, on one thread");
        Setup pile = states.of(Workload.PILE, size);
        Comparison.warmUp(pile, 1);
        try (Race race = new Race()) {
            race.enter(new CaromEngine(pile, 1, false), TICKS_TO_FALL_ASLEEP);
            CaromEngine sleepy = race.enter(new CaromEngine(pile, 1, true), TICKS_TO_FALL_ASLEEP);
            CaromEngine drifting = race.enter(new CaromEngine(pile, 1, true), TICKS_TO_FALL_ASLEEP);
            // A world in which nothing at all moves skips its ticks, so this one gets a ball that drifts away.
            DynamicBodyBuilder.sphere(0.5)
                    .at(0, 100, 0)
                    .velocity(1, 0, 0)
                    .gravityScale(0)
                    .spawn(drifting.simulation().world());
            // Sleep takes branches that the JIT has not seen, and it compiles the stages anew.
            race.run(TICKS_TO_FALL_ASLEEP);
            double[] millis = race.run(plan.timedTicks(size));
            int asleep = sleepy.simulation().physics().stats().sleepingBodies();
            board.note("%.2f ms awake, and %.3f ms with %,d asleep", millis[0], millis[1], asleep);
            board.atMost("a sleeping pile's tick against an awake one's", millis[1] / millis[0], 0.2);
            board.note("%.2f ms while one ball moves elsewhere", millis[2]);
            board.atMost("the same while one ball moves elsewhere", millis[2] / millis[0], 0.2);
        }
    }

    void growth() {
        int small = plan.smallest();
        int large = plan.largest();
        String sizes = Scoreboard.count(large) + " against " + Scoreboard.count(small);
        board.heading("The tick of " + sizes + ", side by side on one thread");
        for (Workload workload : plan.workloads) {
            Comparison.warmUp(states.of(workload, small), 1);
            try (Race race = new Race()) {
                for (int size : List.of(small, large)) {
                    race.enter(new CaromEngine(states.of(workload, size), 1, false), plan.leadInTicks(small));
                }
                double[] millis = race.run(plan.timedTicks(small));
                board.note("%-5s %8.2f %8.2f", workload, millis[0], millis[1]);
                board.atMost(workload + ": tick of " + sizes, millis[1] / millis[0], 1.4 * large / small);
            }
        }
    }

    void uneven() {
        int size = plan.smallest();
        board.heading("Uneven gases of " + Scoreboard.count(size) + ", on one thread");
        List<String> names = List.of("equal balls", "radii 0.1 to 2", "two clusters");
        List<Setup> gases = List.of(Setups.gas(size), Setups.gasOfMixedRadii(size), Setups.gasInTwoClusters(size));
        gases.forEach(gas -> Comparison.warmUp(gas, 1));
        try (Race race = new Race()) {
            List<CaromEngine> engines = gases.stream()
                    .map(gas -> race.enter(new CaromEngine(gas, 1, false), Workload.GAS.settlingTicks()))
                    .toList();
            double[] costs = race.run(plan.timedTicks(size));
            for (int lane = 0; lane < costs.length; lane++) {
                int contacts = engines.get(lane).simulation().physics().stats().contacts();
                board.note("%-15s %8.2f ms with %,d contacts", names.get(lane), costs[lane], contacts);
                costs[lane] /= size + contacts;
            }
            board.atMost("radii from 0.1 to 2: cost per body and contact", costs[1] / costs[0], 2);
            board.atMost("two clusters 10 km apart: cost per body and contact", costs[2] / costs[0], 2);
        }
    }

    void allocation() {
        board.heading(
                "Bytes allocated in a steady tick, over all threads: the median, and the mean with arrays that grew");
        for (int size : plan.sizes) {
            for (Workload workload : plan.workloads) {
                plan.threads.forEach(threads -> allocation(workload, size, threads));
            }
        }
    }

    private void allocation(Workload workload, int size, int threads) {
        Setup setup = states.of(workload, size);
        try (Engine engine = new CaromEngine(setup, threads, false)) {
            engine.advance(2 * plan.leadInTicks(size));
            long ownCost = allocatedBy(() -> {});
            long[] bytes = LongStream.generate(() -> allocatedBy(engine::step) - ownCost)
                    .limit(plan.timedTicks(size))
                    .sorted()
                    .toArray();
            String scene = workload + " " + Scoreboard.count(size) + " on " + threads;
            long median = bytes[bytes.length / 2];
            board.note(
                    "%-20s %,10d %,12.0f",
                    scene, median, LongStream.of(bytes).average().orElse(0));
            board.atMost(scene + ": bytes allocated in a tick", (double) median, 1000);
        }
    }

    static long medianAllocation(Engine engine, int ticks) {
        long ownCost = allocatedBy(() -> {});
        return LongStream.generate(() -> allocatedBy(engine::step) - ownCost)
                .limit(ticks)
                .sorted()
                .toArray()[ticks / 2];
    }

    private static long allocatedBy(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] ids = threads.getAllThreadIds();
        long[] before = threads.getThreadAllocatedBytes(ids);
        work.run();
        long[] after = threads.getThreadAllocatedBytes(ids);
        return IntStream.range(0, ids.length)
                .mapToLong(thread -> Math.max(0, after[thread] - before[thread]))
                .sum();
    }

    void debugger() {
        int size = plan.smallest();
        board.heading("Mean milliseconds a tick at " + Scoreboard.count(size)
                + " bodies on one thread: alone, and with a debugger that keeps history");
        plan.workloads.forEach(workload -> debugger(workload, size));
    }

    /** The two take turns, so that a noisy machine slows both. A median would hide the ticks that save a keyframe. */
    private void debugger(Workload workload, int size) {
        Setup setup = states.of(workload, size);
        Comparison.warmUp(setup, 1);
        try (CaromEngine spare = new CaromEngine(setup, 1, false);
                Debugger debugger = Debugger.attach(spare.simulation())) {
            for (double spent = 0; spent < DEBUGGER_WARM_UP_MILLIS; ) {
                spent += Stopwatch.millis(debugger::pump);
            }
        }
        try (CaromEngine plain = new CaromEngine(setup, 1, false);
                CaromEngine watched = new CaromEngine(setup, 1, false);
                Debugger debugger = Debugger.attach(watched.simulation())) {
            // Earlier parts' garbage is not the debugger's to collect. Its own is, over a run long enough to have some.
            System.gc();
            double alone = 0;
            double attached = 0;
            int ticks = 0;
            for (; alone < DEBUGGER_MILLIS; ticks += TURN) {
                alone += Stopwatch.millis(() -> plain.advance(TURN));
                attached += Stopwatch.millis(() -> IntStream.range(0, TURN).forEach(tick -> debugger.pump()));
            }
            board.note("%-5s %8.2f %8.2f over %,d ticks", workload, alone / ticks, attached / ticks, ticks);
            board.atMost(workload + ": slower with a debugger attached, %", 100 * (attached / alone - 1), 15);
        }
    }
}
