package dev.carom.benchmarks;

import dev.carom.physics.PhysicsBody;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Times the loading of a file and of one ten times its size. They take turns, so that both meet the same JIT and heap. */
final class Loading {
    private static final int WARM_UP_TURNS = 3;
    private static final int TURNS = 9;

    private Loading() {}

    static void measure(Plan plan, Scoreboard board) throws IOException {
        board.heading("Loading a file of written-out entities: reading it and building the world");
        int size = plan.smallest();
        Path small = write(size);
        Path large = write(10 * size);
        try {
            double[] smallTimes = new double[TURNS];
            double[] largeTimes = new double[TURNS];
            for (int turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
                smallTimes[Math.max(0, turn)] = millisToLoad(small);
                largeTimes[Math.max(0, turn)] = millisToLoad(large);
            }
            double smallMillis = Stopwatch.median(smallTimes);
            double largeMillis = Stopwatch.median(largeTimes);
            board.note("%.1f ms for %,d entities, and %.1f ms for %,d", smallMillis, size, largeMillis, 10 * size);
            board.atMost(
                    "loading " + Scoreboard.count(10 * size) + " entities against " + Scoreboard.count(size),
                    largeMillis / smallMillis,
                    12);
        } finally {
            Files.delete(small);
            Files.delete(large);
        }
    }

    private static Path write(int size) throws IOException {
        List<Ball> balls = Setups.gas(size).balls();
        Scene scene = Scene.EMPTY.addAll(IntStream.range(0, size)
                .mapToObj(i -> SceneEntry.of("ball " + i, CaromEngine.components(balls.get(i), PhysicsBody.DEFAULT)))
                .toList());
        Path file = Files.createTempFile("carom-", SceneFiles.EXTENSION);
        SceneFiles.save(scene, file);
        return file;
    }

    private static double millisToLoad(Path file) {
        return Stopwatch.millis(() -> {
            try (Simulation simulation = Simulation.create(1)) {
                LoadedScene.load(SceneFiles.open(file).scene(), simulation.world());
            }
        });
    }
}
