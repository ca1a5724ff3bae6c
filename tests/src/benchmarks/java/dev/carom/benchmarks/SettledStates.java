package dev.carom.benchmarks;

import dev.carom.math.Vec3;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The workloads as Carom leaves them after their settling ticks. A folder can keep them from one run to the next. */
final class SettledStates {
    private static final int BYTES_PER_BALL = 10 * Double.BYTES;

    private final Optional<Path> folder;
    private final Map<String, Setup> known = new HashMap<>();

    SettledStates(Optional<Path> folder) {
        this.folder = folder;
    }

    Setup of(Workload workload, int size) {
        return known.computeIfAbsent(workload + "-" + size + ".balls", name -> {
            Setup start = workload.setup(size);
            try {
                return start.withBalls(readOrSettle(folder.map(path -> path.resolve(name)), workload, start));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static List<Ball> readOrSettle(Optional<Path> file, Workload workload, Setup start) throws IOException {
        long wholeSize = (long) start.balls().size() * BYTES_PER_BALL;
        if (file.isPresent() && Files.exists(file.get()) && Files.size(file.get()) == wholeSize) {
            return read(ByteBuffer.wrap(Files.readAllBytes(file.get())));
        }
        try (Engine engine = new CaromEngine(start, Runtime.getRuntime().availableProcessors(), false)) {
            engine.advance(workload.settlingTicks());
            List<Ball> balls = engine.balls();
            if (file.isPresent()) {
                Files.createDirectories(file.get().getParent());
                Files.write(file.get(), bytes(balls));
            }
            return balls;
        }
    }

    private static byte[] bytes(List<Ball> balls) {
        ByteBuffer bytes = ByteBuffer.allocate(balls.size() * BYTES_PER_BALL);
        for (Ball ball : balls) {
            for (Vec3 vector : List.of(ball.position(), ball.velocity(), ball.spin())) {
                bytes.putDouble(vector.x()).putDouble(vector.y()).putDouble(vector.z());
            }
            bytes.putDouble(ball.radius());
        }
        return bytes.array();
    }

    private static List<Ball> read(ByteBuffer bytes) {
        List<Ball> balls = new ArrayList<>();
        while (bytes.hasRemaining()) {
            balls.add(new Ball(vector(bytes), vector(bytes), vector(bytes), bytes.getDouble()));
        }
        return balls;
    }

    private static Vec3 vector(ByteBuffer bytes) {
        return new Vec3(bytes.getDouble(), bytes.getDouble(), bytes.getDouble());
    }
}
