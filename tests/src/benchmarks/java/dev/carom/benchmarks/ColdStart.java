package dev.carom.benchmarks;

import dev.carom.benchmarks.Engine.Kind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** What a user's run sees: each engine in a fresh process for 240 ticks from the start, with the later half timed. */
final class ColdStart {
    private static final int TICKS = 240;
    private static final Map<Kind, Double> LEAD_WANTED = Map.of(Kind.PHYSX, 3.0, Kind.JOLT, 4.0);

    private ColdStart() {}

    static void measure(Plan plan, Scoreboard board) throws IOException, InterruptedException {
        board.heading("From a cold start, " + Scoreboard.count(plan.smallest()) + " balls: median milliseconds a tick");
        for (Workload workload : plan.workloads) {
            double alone = 0;
            for (int threads : plan.threads) {
                String name = "cold " + workload + " on " + threads;
                double carom = run(Kind.CAROM, workload, plan.smallest(), threads);
                board.note("%-15s carom  %8.2f", name, carom);
                for (Kind peer :
                        plan.engines.stream().filter(LEAD_WANTED::containsKey).toList()) {
                    double theirs = run(peer, workload, plan.smallest(), threads);
                    board.note("%-15s %-6s %8.2f", name, peer, theirs);
                    board.atLeast(
                            name + ": times as fast as " + peer, theirs / carom, LEAD_WANTED.getOrDefault(peer, 0.0));
                }
                if (threads == 1) {
                    alone = carom;
                } else if (alone > 0) {
                    board.atLeast(name + ": against one thread", alone / carom, 1);
                }
            }
        }
    }

    private static double run(Kind kind, Workload workload, int size, int threads)
            throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Scale.command(List.of(), ColdStart.class, kind.name(), workload.name(), size, threads))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
        if (child.waitFor() != 0) {
            throw new IOException(kind + " failed on " + workload);
        }
        return Double.parseDouble(lines.get(lines.size() - 1));
    }

    /** The child: takes an engine, a workload, a size and a thread count, and prints the median. */
    public static void main(String[] arguments) {
        try (Engine engine = Kind.valueOf(arguments[0])
                .start(
                        Workload.valueOf(arguments[1]).setup(Integer.parseInt(arguments[2])),
                        Integer.parseInt(arguments[3]))) {
            engine.advance(TICKS / 2);
            System.out.println(Stopwatch.median(DoubleStream.generate(() -> Stopwatch.millis(engine::step))
                    .limit(TICKS / 2)
                    .toArray()));
        }
    }
}
