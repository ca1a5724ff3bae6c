package dev.carom.benchmarks;

import com.github.stephengold.joltjni.PhysicsSystem;
import dev.carom.bridge.internal.JoltLibrary;
import dev.carom.bridge.internal.Vhacd;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.DynamicBodyBuilder;
import dev.carom.stream.BulletSender;
import dev.carom.stream.SenderOptions;
import dev.carom.stream.StreamSender;
import dev.carom.stream.StreamedJoltSystem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;

/** What sending costs a game, how fast capture records, and whether either leaks. */
final class Streams {
    private static final int SENT_BODIES = 2_000;
    private static final int CAPTURED_BODIES = 20_000;
    private static final int CAPTURED_TICKS = 120;
    private static final int HOUR = 3600 * Setup.TICK_RATE;
    private static final int MINUTE = 60 * Setup.TICK_RATE;
    private static final int WARM_UP_TICKS = 3600;
    private static final long MAX_WARM_UP_NANOS = 8_000_000_000L;
    private static final int TIMED_TICKS = 120;

    private static final long REST_NANOS = 8_000_000;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Plan plan;
    private final SettledStates states;
    private final Scoreboard board;

    Streams(Plan plan, SettledStates states, Scoreboard board) {
        this.plan = plan;
        this.states = states;
        this.board = board;
    }

    void sending() throws IOException {
        board.heading("Milliseconds a tick at " + Scoreboard.count(SENT_BODIES)
                + " bodies on one thread: alone, and sending to a listener that only reads");
        for (Workload workload : plan.workloads) {
            Setup setup = states.of(workload, SENT_BODIES);
            if (plan.engines.contains(Engine.Kind.CAROM)) {
                try (ServerSocket server = discardingListener();
                        Engine plain = new CaromEngine(setup, 1, false);
                        CaromEngine sent = new CaromEngine(setup, 1, false)) {
                    compare(
                            "Carom, " + workload,
                            plain::step,
                            sent::step,
                            StreamSender.attach(sent.simulation(), to(server)));
                }
            }
            if (plan.engines.contains(Engine.Kind.JOLT) && JoltLibrary.missing().isEmpty()) {
                sendFromJolt(workload, setup);
            }
            if (Vhacd.missing().isEmpty()) {
                try (ServerSocket server = discardingListener()) {
                    BulletGame sent = new BulletGame(setup);
                    compare(
                            "Bullet, " + workload,
                            new BulletGame(setup)::step,
                            sent::step,
                            BulletSender.attach(sent.space, to(server)));
                }
            }
        }
    }

    private void sendFromJolt(Workload workload, Setup setup) throws IOException {
        try (ServerSocket server = discardingListener()) {
            StreamedJoltSystem system = new StreamedJoltSystem(to(server));
            try (Engine plain = new JoltEngine(setup, 1);
                    Engine sent = new JoltEngine(setup, 1, () -> system)) {
                compare("Jolt, " + workload, plain::step, sent::step, system.sender());
            }
        }
        PhysicsSystem system = new PhysicsSystem();
        try (IdleContactListener idle = new IdleContactListener();
                Engine plain = new JoltEngine(setup, 1);
                Engine heard = new JoltEngine(setup, 1, () -> system)) {
            system.setContactListener(idle);
            Turns turns = takeTurns(plain::step, heard::step);
            board.note("%-12s a contact listener that does nothing adds %.0f%%", "", turns.addedPercent());
        }
    }

    private static SenderOptions to(ServerSocket server) {
        return SenderOptions.offline().withPort(server.getLocalPort());
    }

    private static ServerSocket discardingListener() throws IOException {
        ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        new Thread(() -> {
                    try (Socket game = server.accept()) {
                        byte[] bytes = new byte[1 << 18];
                        while (game.getInputStream().read(bytes) >= 0) {}
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .start();
        return server;
    }

    private void compare(String name, Runnable plain, Runnable sent, StreamSender sender) {
        try (sender) {
            Turns turns = takeTurns(plain, sent);
            board.note(
                    "%-12s %8.3f %8.3f; the game's thread works %.0f%% more, and %d ticks are dropped",
                    name, turns.plainMillis, turns.millis, 100 * (turns.workRatio - 1), sender.droppedTicks());
            board.atMost(name + ": slower while sending, %", turns.addedPercent(), 15);
        }
    }

    private record Turns(double plainMillis, double millis, double workRatio) {
        double addedPercent() {
            return 100 * (millis / plainMillis - 1);
        }
    }

    /** The sender's thread gets time between the ticks, as it does in a game that runs at 60 a second. */
    private static Turns takeTurns(Runnable plain, Runnable sent) {
        long end = System.nanoTime() + MAX_WARM_UP_NANOS;
        for (int tick = 0; tick < WARM_UP_TICKS && System.nanoTime() - end < 0; tick++) {
            plain.run();
            sent.run();
        }
        double[][] wall = new double[2][TIMED_TICKS];
        double[][] cpu = new double[2][TIMED_TICKS];
        for (int tick = 0; tick < TIMED_TICKS; tick++) {
            for (int lane = 0; lane < 2; lane++) {
                long start = THREADS.getCurrentThreadCpuTime();
                wall[lane][tick] = Stopwatch.millis(lane == 0 ? plain : sent);
                cpu[lane][tick] = (double) (THREADS.getCurrentThreadCpuTime() - start);
                LockSupport.parkNanos(REST_NANOS);
            }
        }
        return new Turns(
                Stopwatch.median(wall[0]),
                Stopwatch.median(wall[1]),
                Stopwatch.median(cpu[1]) / Stopwatch.median(cpu[0]));
    }

    void capture() throws IOException {
        board.heading(
                "Capturing a stream of " + Scoreboard.count(CAPTURED_BODIES) + " moving bodies with their contacts");
        for (Workload workload : plan.workloads) {
            Path file = Files.createTempFile("carom-benchmark", ".jsonl");
            int contacts;
            try (CaromEngine engine = new CaromEngine(states.of(workload, CAPTURED_BODIES), 1, false);
                    StreamSender sender = StreamSender.attach(
                            engine.simulation(), SenderOptions.offline().withFile(file))) {
                sender.output().mark("start");
                engine.advance(CAPTURED_TICKS);
                contacts = engine.simulation().physics().stats().contacts();
            }
            capture(file);
            Pace pace = capture(file);
            double rate = pace.ticksPerSecond;
            board.note(
                    "%-5s %6.0f ticks a second at %.1f ms of the reading thread each, with %,d contacts and %.1f MB a tick",
                    workload, rate, pace.workMillis, contacts, Files.size(file) / 1e6 / CAPTURED_TICKS);
            board.atLeast(workload + ": ticks a second that capture records", rate, Setup.TICK_RATE);
            Files.delete(file);
        }
    }

    private record Pace(double ticksPerSecond, double workMillis) {}

    /** Times the ticks from the tenth on: the first brings every entry. */
    private static Pace capture(Path stream) throws IOException {
        try (Capture capture = new Capture();
                Socket game = new Socket(InetAddress.getLoopbackAddress(), capture.port())) {
            Thread sender = new Thread(() -> {
                try {
                    Files.copy(stream, game.getOutputStream());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            sender.start();
            capture.awaitTick(10);
            long ticks = CAPTURED_TICKS - capture.tick();
            long start = capture.cpuNanos();
            double millis = Stopwatch.millis(() -> capture.awaitTick(CAPTURED_TICKS));
            return new Pace(1000 * ticks / millis, (capture.cpuNanos() - start) / 1e6 / ticks);
        }
    }

    /** Balls come and go under new names, and each tick draws, logs and plots something new. */
    void memory() throws IOException {
        board.heading("Megabytes of heap that a game, its sender and capture hold together, through an hour's stream");
        try (Capture capture = new Capture();
                CaromEngine engine = new CaromEngine(Setups.gas(30), 1, false);
                StreamSender sender = StreamSender.attach(
                        engine.simulation(),
                        SenderOptions.offline().withPort(capture.port()).withHistory(5))) {
            World world = engine.simulation().world();
            Deque<Entity> shots = new ArrayDeque<>();
            double early = 0;
            for (int tick = 1; tick <= HOUR; tick++) {
                shots.add(DynamicBodyBuilder.sphere(0.1)
                        .named("shot " + tick)
                        .at(-50, 0, 0)
                        .velocity(-30, 0, 0)
                        .spawn(world));
                if (shots.size() > 10) {
                    world.destroy(shots.remove());
                }
                sender.output().log("tick " + tick);
                sender.output().value("tick", tick);
                sender.output().label("labels", Vec3.ZERO, "label " + tick, 0);
                engine.step();
                if (tick % Setup.TICK_RATE == 0) {
                    capture.awaitTick(tick);
                }
                if (tick % (10 * MINUTE) == 0) {
                    double now = heldMegabytes();
                    early = early == 0 ? now : early;
                    board.note("%2d minutes %8.1f", tick / MINUTE, now);
                }
            }
            board.atMost("growth of the heap from minute 10 to minute 60, MB", heldMegabytes() - early, 1);
        }
    }

    private static double heldMegabytes() {
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6;
    }
}
