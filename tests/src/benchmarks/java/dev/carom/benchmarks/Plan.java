package dev.carom.benchmarks;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What to measure on, as the command line chose it. */
final class Plan {
    private static final int LARGE = 50_000;

    @Option(names = "--workload", split = ",", description = "Some of pile, gas and rain.")
    List<Workload> workloads = List.of(Workload.values());

    @Option(names = "--rigid", split = ",", description = "Some of pyramid, crates and ragdolls.")
    List<RigidComparison.RigidScene> rigidScenes = List.of(RigidComparison.RigidScene.values());

    @Option(names = "--engine", split = ",", description = "Some of carom, physx and jolt.")
    List<Engine.Kind> engines = List.of(Engine.Kind.values());

    @Option(
            names = "--size",
            split = ",",
            description = "Body counts; 10000,100000 unless given. A part that needs one takes the smallest,"
                    + " and scale takes the largest and ten times that.")
    List<Integer> sizes = List.of(10_000, 100_000);

    @Option(names = "--threads", split = ",", description = "Thread counts; 1,2 unless given.")
    List<Integer> threads = List.of(1, 2);

    @Option(names = "--ticks", description = "How many ticks are timed; 60 unless given, or 15 from 50,000 bodies.")
    private int ticks;

    @Option(
            names = "--from-start",
            description = "Let each engine settle the scene itself before it is timed. Jolt needs over 20 minutes"
                    + " for the pile of 100,000.")
    boolean fromStart;

    @Option(
            names = "--states",
            paramLabel = "FOLDER",
            description = "Keep the settled states here, and use them again.")
    private @Nullable Path states;

    int smallest() {
        return Collections.min(sizes);
    }

    int largest() {
        return Collections.max(sizes);
    }

    int timedTicks(int size) {
        if (ticks > 0) {
            return ticks;
        }
        return size < LARGE ? 60 : 15;
    }

    /** Ticks in which an engine that is handed a settled state builds its trees and its warm-start caches. */
    int leadInTicks(int size) {
        return size < LARGE ? 30 : 10;
    }

    Optional<Path> statesFolder() {
        return Optional.ofNullable(states);
    }
}
