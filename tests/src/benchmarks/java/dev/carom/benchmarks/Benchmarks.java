package dev.carom.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command behind {@code tests/benchmark}. */
@Command(
        name = "tests/benchmark",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        description =
                "Runs balls, boxes and ragdolls on Carom, PhysX and Jolt, and holds each figure against its target.",
        footer = {
            "",
            "tests/benchmark jmh [JMH's arguments] times the hot loops instead,",
            "and tests/benchmark view [SCENES] the 3D view."
        })
public final class Benchmarks implements Callable<Integer> {
    private enum Part {
        SPEED,
        COLD,
        RIGID,
        GAPS,
        RIGID_GROWTH,
        EDITS,
        COLLIDERS,
        QUALITY,
        SLEEPING,
        GROWTH,
        SCALE,
        UNEVEN,
        ALLOCATION,
        DEBUGGER,
        SENDING,
        CAPTURE,
        HOUR,
        LOADING
    }

    @Option(names = "--only", split = ",", paramLabel = "PART", description = "Some of ${COMPLETION-CANDIDATES}.")
    private List<Part> parts = List.of(Part.values());

    @Mixin
    private Plan plan = new Plan();

    private Benchmarks() {}

    /** Runs the benchmarks. A missed target is printed, and is no failure. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length > 0 && arguments[0].equals("jmh")) {
            org.openjdk.jmh.Main.main(Arrays.copyOfRange(arguments, 1, arguments.length));
            return;
        }
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (plan.smallest() < 100 || plan.threads.stream().anyMatch(threads -> threads < 1)) {
            System.err.println("A size must be at least 100, and a thread count at least 1.");
            return CommandLine.ExitCode.USAGE;
        }
        Scoreboard board = new Scoreboard();
        System.out.println("Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", " + Runtime.getRuntime().availableProcessors() + " processors");
        SettledStates states = new SettledStates(plan.statesFolder());
        Comparison comparison = new Comparison(plan, states, board);
        Costs costs = new Costs(plan, states, board);
        Streams streams = new Streams(plan, states, board);
        for (Part part : parts) {
            switch (part) {
                case SPEED -> comparison.speed();
                case COLD -> ColdStart.measure(plan, board);
                case RIGID -> new RigidComparison(plan, board).speed();
                case GAPS -> new RigidComparison(plan, board).jointGaps();
                case RIGID_GROWTH -> new RigidComparison(plan, board).growth();
                case EDITS -> EditCosts.measure(board);
                case COLLIDERS -> ColliderCosts.measure(board);
                case QUALITY -> comparison.quality();
                case SLEEPING -> costs.sleeping();
                case GROWTH -> costs.growth();
                case SCALE -> Scale.measure(plan, board);
                case UNEVEN -> costs.uneven();
                case ALLOCATION -> costs.allocation();
                case DEBUGGER -> costs.debugger();
                case SENDING -> streams.sending();
                case CAPTURE -> streams.capture();
                case HOUR -> streams.memory();
                case LOADING -> Loading.measure(plan, board);
            }
        }
        board.printTargets();
        return CommandLine.ExitCode.OK;
    }
}
