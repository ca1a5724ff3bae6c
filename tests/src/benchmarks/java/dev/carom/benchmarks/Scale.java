package dev.carom.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times a gas and one ten times its size, in a JVM of their own with a small heap. */
final class Scale {
    private static final String HEAP = "-Xmx1500m";

    private Scale() {}

    static void measure(Plan plan, Scoreboard board) throws IOException, InterruptedException {
        int size = plan.largest();
        String large = Scoreboard.count(10 * size);
        board.heading("Gas of " + Scoreboard.count(size) + " and " + large + ", with " + HEAP);
        for (int threads : plan.threads) {
            Process child = new ProcessBuilder(
                            command(List.of(HEAP), Scale.class, size, threads, plan.timedTicks(size)))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            List<String> lines = new String(child.getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .toList();
            boolean fitted = child.waitFor() == 0;
            board.holds("gas " + large + " on " + threads + ": runs in a heap of 1.5 GB", fitted);
            if (fitted) {
                double smallMillis = Double.parseDouble(lines.get(lines.size() - 2));
                double largeMillis = Double.parseDouble(lines.get(lines.size() - 1));
                board.note("on %d: %.2f and %.2f ms", threads, smallMillis, largeMillis);
                board.atMost(
                        "gas " + large + " on " + threads + ": tick against " + Scoreboard.count(size),
                        largeMillis / smallMillis,
                        13);
            }
        }
    }

    /** Returns the command that runs a class of the benchmarks in a JVM like this one. */
    static List<String> command(List<String> options, Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        return command;
    }

    /** The child: takes a size, a thread count and the ticks to time, and prints the two medians. */
    public static void main(String[] arguments) {
        int size = Integer.parseInt(arguments[0]);
        int threads = Integer.parseInt(arguments[1]);
        Comparison.warmUp(Setups.gas(size), threads);
        try (Race race = new Race()) {
            for (int count : List.of(10 * size, size)) {
                race.enter(new CaromEngine(Setups.gas(count), threads, false), Workload.GAS.settlingTicks());
            }
            double[] millis = race.run(Integer.parseInt(arguments[2]));
            System.out.println(millis[1]);
            System.out.println(millis[0]);
        }
    }
}
