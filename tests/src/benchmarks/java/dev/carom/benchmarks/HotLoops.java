package dev.carom.benchmarks;

import dev.carom.math.Vec3;
import dev.carom.physics.BroadphaseSystem;
import dev.carom.physics.CastHit;
import dev.carom.physics.NarrowphaseSystem;
import dev.carom.physics.QueryFilter;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The hot loops under JMH. The solver's share is {@link #tick} less {@link #detection}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class HotLoops {
    @Param({"pile", "gas"})
    public String workload;

    @Param("10000")
    public int size;

    @Param("1")
    public int threads;

    private final BroadphaseSystem broadphase = new BroadphaseSystem();
    private final NarrowphaseSystem narrowphase = new NarrowphaseSystem();
    private Simulation simulation;
    private Snapshot settled;

    @Setup(Level.Trial)
    public void settle() {
        Workload chosen = Workload.valueOf(workload.toUpperCase(Locale.ROOT));
        simulation = new CaromEngine(chosen.setup(size), threads, false).simulation();
        simulation.step(chosen.settlingTicks());
        settled = simulation.snapshot();
    }

    /** Every iteration times the same stretch of the run. */
    @Setup(Level.Iteration)
    public void rewind() {
        simulation.restore(settled);
    }

    @TearDown
    public void close() {
        simulation.close();
    }

    @Benchmark
    public void tick() {
        simulation.step();
    }

    /** Import, and sorting the bodies into cells. */
    @Benchmark
    public void grid() {
        broadphase.onUpdate(simulation.world());
    }

    /** The grid, the search for pairs and the exact contacts. */
    @Benchmark
    public void detection() {
        broadphase.onUpdate(simulation.world());
        narrowphase.onUpdate(simulation.world());
    }

    @Benchmark
    public Optional<CastHit> lineCast() {
        return simulation.physics().lineCast(new Vec3(1, 20, 1), new Vec3(20, 1, 20), QueryFilter.ALL);
    }

    @Benchmark
    public long hash() {
        return simulation.hash();
    }

    @Benchmark
    public Snapshot snapshot() {
        return simulation.snapshot();
    }
}
