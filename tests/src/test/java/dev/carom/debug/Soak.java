package dev.carom.debug;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.gameplay.Health;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Plays a scene with random edits, seeks and questions, and prints the live heap and the thread count as it goes. It is
 * run by hand, with the minutes and perhaps a scene, and ends with status 1 if either grew or an error came.
 */
public final class Soak {
    private static final long HISTORY_BYTES = 64L << 20;
    private static final int REPORTS = 20;
    private static final long SLACK_BYTES = 24L << 20;

    private final Random random = new Random(1);
    private final List<String> errors = new ArrayList<>();
    private final Target target;
    private final Scene scene;
    private Frame frame = Frame.empty();
    private int actions;

    private Soak(Target target, Scene scene) {
        this.target = target;
        this.scene = scene;
    }

    public static void main(String[] arguments) {
        double minutes = arguments.length > 0 ? Double.parseDouble(arguments[0]) : 30;
        Scene scene = SceneFiles.open(arguments.length > 1 ? arguments[1] : "pachinko")
                .scene();
        boolean isFlat;
        try (Target target = Targets.scene(scene, HISTORY_BYTES)) {
            isFlat = new Soak(target, scene).run((long) (minutes * 60e9));
        }
        System.exit(isFlat ? 0 : 1);
    }

    private boolean run(long nanos) {
        target.want(FrameRequest.EVERYTHING);
        target.send(new Command.Speed(4));
        target.send(Command.Transport.PLAY);
        System.out.println("minute  actions  last tick  history MB  other heap MB  threads");
        long[] heaps = new long[REPORTS];
        long[] threads = new long[REPORTS];
        long start = System.nanoTime();
        for (int report = 0; report < REPORTS; report++) {
            while (System.nanoTime() - start < nanos / REPORTS * (report + 1)) {
                act();
            }
            ManagementFactory.getMemoryMXBean().gc();
            long history = frame.status().historyBytes();
            heaps[report] =
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() - history;
            threads[report] = ManagementFactory.getThreadMXBean().getThreadCount();
            System.out.printf(
                    "%6.1f  %7d  %9d  %10.1f  %13.1f  %7d%n",
                    (System.nanoTime() - start) / 60e9,
                    actions,
                    frame.status().lastTick(),
                    history / 1048576.0,
                    heaps[report] / 1048576.0,
                    threads[report]);
        }
        errors.stream().distinct().forEach(System.out::println);
        boolean isFlat = growth(heaps) <= SLACK_BYTES && growth(threads) <= 0 && errors.isEmpty();
        System.out.println(isFlat ? "Heap and threads stayed flat." : "Heap or threads grew, or an error came.");
        return isFlat;
    }

    /** Compares the peak of the later half with that of the earlier. */
    private static long growth(long[] samples) {
        return Arrays.stream(samples, REPORTS / 2, REPORTS).max().orElseThrow()
                - Arrays.stream(samples, 0, REPORTS / 2).max().orElseThrow();
    }

    private void act() {
        actions++;
        RunStatus status = frame.status();
        Vec3 somewhere = new Vec3(random.nextGaussian(), 5 + random.nextGaussian(), 0);
        switch (random.nextInt(12)) {
            case 0 -> target.send(new Command.Seek(Math.max(0, status.tick() - random.nextInt(120))));
            case 1 -> {
                target.send(new Command.Seek(random.nextLong(status.lastTick() + 1)));
                await(target.send(Command.Transport.STEP_BACK));
                target.send(new Command.Seek(status.lastTick()));
            }
            case 2 ->
                target.send(new Command.Spawn(
                        "test ball", List.of(LocalTransform.at(somewhere), new PhysicsRadius(0.2), Health.full(60))));
            case 3 ->
                target.send(new Command.Follow(scene.add(SceneEntry.of(
                        "shelf", LocalTransform.at(somewhere), new PhysicsBox(Vec3.all(0.3)), new WorldStatic()))));
            case 4 ->
                target.send(new Command.SetSingletonField(
                        "PhysicsConfig", "gravity", new Vec3(0, -9 - random.nextDouble(), 0)));
            case 5 -> inspect();
            default -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
        }
        await(target.send(Command.Transport.PLAY));
    }

    private void inspect() {
        if (frame.bodies().count > 1) {
            ColliderId body = frame.bodies().id(1 + random.nextInt(frame.bodies().count - 1));
            target.want(FrameRequest.EVERYTHING.withWatched(List.of(body)));
            target.ask().why(body, frame.bodies().id(0)).join();
            target.ask().contacts().join().list(new RowFilter(Set.of(), "", 1000));
        }
    }

    private void await(long command) {
        do {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(16));
            frame = target.takeFrame().orElse(frame);
            target.drainEvents(event -> {
                if (event.kind() == DebugEvent.Kind.ERROR || event.detail().contains("came out differently")) {
                    errors.add(event.text());
                }
            });
        } while (frame.status().lastCommand() < command || frame.status().mode() == RunStatus.Mode.SEEKING);
    }
}
