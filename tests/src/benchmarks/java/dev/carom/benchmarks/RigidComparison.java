package dev.carom.benchmarks;

import dev.carom.benchmarks.Engine.Kind;
import dev.carom.benchmarks.Setup.Rigid;
import dev.carom.math.Vec3;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Boxes and ragdolls beside the peers. Each engine runs a scene from its start, and all are timed on the same ticks. */
final class RigidComparison {
    /** A scene, the ticks that are timed, and how many times as fast as Jolt and as PhysX Carom should be. */
    enum RigidScene {
        PYRAMID(100, 200, 4, 0),
        CRATES(300, 600, 1.5, 1),
        RAGDOLLS(60, 240, 1.5, 0);

        final int from;
        final int to;
        final double leadOnJolt;
        final double leadOnPhysx;

        RigidScene(int from, int to, double leadOnJolt, double leadOnPhysx) {
            this.from = from;
            this.to = to;
            this.leadOnJolt = leadOnJolt;
            this.leadOnPhysx = leadOnPhysx;
        }

        Setup setup() {
            return switch (this) {
                case PYRAMID -> RigidSetups.pyramid(100);
                case CRATES -> RigidSetups.crates(5000);
                case RAGDOLLS -> RigidSetups.ragdolls(300);
            };
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final int GAP_SAMPLES = 6;

    private final Plan plan;
    private final Scoreboard board;

    RigidComparison(Plan plan, Scoreboard board) {
        this.plan = plan;
        this.board = board;
    }

    void speed() {
        board.heading("Boxes and ragdolls: median milliseconds a tick.");
        for (RigidScene scene : plan.rigidScenes) {
            plan.threads.forEach(threads -> speed(scene, threads));
        }
    }

    private void speed(RigidScene scene, int threads) {
        Setup setup = scene.setup();
        List<Kind> kinds = plan.engines.stream()
                .filter(kind -> kind != Kind.PHYSX || setup.sockets().isEmpty())
                .toList();
        String name = scene + " on " + threads;
        Comparison.warmUp(setup, threads);
        try (Race race = new Race()) {
            List<Engine> engines = kinds.stream()
                    .map(kind -> race.enter(kind.start(setup, threads), scene.from))
                    .toList();
            double[] millis = race.run(scene.to - scene.from);
            for (int lane = 0; lane < millis.length; lane++) {
                List<Rigid> now = engines.get(lane).rigids();
                double top = now.stream()
                        .mapToDouble(rigid -> rigid.pose().position().y())
                        .max()
                        .orElse(0);
                board.note(
                        "%-14s %-6s %8.2f; top at %.2f m, mean speed %.4f m/s",
                        name,
                        kinds.get(lane),
                        millis[lane],
                        top,
                        now.stream()
                                .mapToDouble(rigid -> rigid.velocity().length())
                                .average()
                                .orElse(0));
                if (engines.get(lane) instanceof CaromEngine carom) {
                    board.note("%22s%s", "", Comparison.stageShares(carom));
                    board.atMost(
                            name + ": bytes allocated in a tick", (double) Costs.medianAllocation(carom, 15), 1000);
                    if (scene == RigidScene.PYRAMID) {
                        board.atLeast(name + ": its top, of 99.5 m", top, 98);
                    }
                }
                double wanted = kinds.get(lane) == Kind.JOLT
                        ? scene.leadOnJolt
                        : kinds.get(lane) == Kind.PHYSX ? scene.leadOnPhysx : 0;
                if (wanted > 0 && kinds.contains(Kind.CAROM)) {
                    board.atLeast(
                            name + ": times as fast as " + kinds.get(lane),
                            millis[lane] / millis[kinds.indexOf(Kind.CAROM)],
                            wanted);
                }
            }
        }
    }

    /** Measures the joints' gaps from the poses alone, while the ragdolls land and after. */
    void jointGaps() {
        board.heading("Gaps at the ragdolls' joints, every half second for three seconds");
        DoubleSummaryStatistics carom = gaps(Kind.CAROM);
        DoubleSummaryStatistics jolt = gaps(Kind.JOLT);
        board.atMost("ragdolls: mean gap against Jolt's", carom.getAverage() / jolt.getAverage(), 1);
        board.atMost("ragdolls: widest gap against Jolt's", carom.getMax() / jolt.getMax(), 1);
    }

    private DoubleSummaryStatistics gaps(Kind kind) {
        Setup setup = RigidScene.RAGDOLLS.setup();
        DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
        try (Engine engine = kind.start(setup, Runtime.getRuntime().availableProcessors())) {
            for (int sample = 0; sample < GAP_SAMPLES; sample++) {
                engine.advance(Setup.TICK_RATE / 2);
                List<Rigid> now = engine.rigids();
                for (Setup.Socket socket : setup.sockets()) {
                    IntFunction<Vec3> anchor = body -> now.get(body)
                            .pose()
                            .toWorld(setup.rigids().get(body).pose().toLocal(socket.anchor()));
                    gaps.accept(anchor.apply(socket.a()).distanceTo(anchor.apply(socket.b())));
                }
            }
        }
        board.note("%-6s %.3f mm mean, %.1f mm widest", kind, 1000 * gaps.getAverage(), 1000 * gaps.getMax());
        return gaps;
    }

    void growth() {
        board.heading("The tick of 20,000 crates against 2,000, side by side on one thread");
        Comparison.warmUp(RigidSetups.crates(2000), 1);
        try (Race race = new Race()) {
            List.of(2000, 20_000)
                    .forEach(size ->
                            race.enter(new CaromEngine(RigidSetups.crates(size), 1, false), RigidScene.CRATES.from));
            double[] millis = race.run(30);
            board.note("%8.2f %8.2f", millis[0], millis[1]);
            board.atMost("crates: tick of 20,000 against 2,000", millis[1] / millis[0], 14);
        }
    }
}
