package dev.carom.views.internal.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Targets;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A session without a window. The test's thread stands in for the window's, and runs its work while it waits. */
public final class SessionFixture implements AutoCloseable {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final BlockingQueue<Runnable> windowThread = new LinkedBlockingQueue<>();
    private final Queue<Path> chosen = new ArrayDeque<>();
    public final Session session;

    public SessionFixture(Path settings) {
        session = Session.create(windowThread::add, new UserSettings(settings), new FileChoosers() {
            @Override
            public Optional<Path> open(String title, List<Kind> kinds) {
                return Optional.ofNullable(chosen.poll());
            }

            @Override
            public Optional<Path> save(String title, String suggestedName, Kind kind) {
                return Optional.ofNullable(chosen.poll());
            }
        });
    }

    /** Returns a floor on layer 1, and two balls on layer 2 above it. */
    public static Scene ballsOverFloor() {
        PhysicsLayer balls = new PhysicsLayer(2, PhysicsLayer.ALL);
        return Scene.of(
                SceneEntry.of(
                        "floor",
                        LocalTransform.at(0, -1, 0),
                        new PhysicsBox(new Vec3(10, 1, 10)),
                        new PhysicsStaticTag()),
                SceneEntry.of("left", LocalTransform.at(-2, 5, 0), new PhysicsRadius(0.5), balls),
                SceneEntry.of("right", LocalTransform.at(2, 3, 0), new PhysicsRadius(0.5), balls));
    }

    public void show(Scene scene) {
        session.playback().show(Targets.scene(scene), scene);
        await(() -> session.feed().frame().names().ids().count()
                >= Math.min(1, scene.entries().size()));
    }

    public Scene scene() {
        return session.document().scene();
    }

    public void step(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> session.playback().send(Command.Transport.STEP));
        settle();
    }

    public void chooseNext(Path file) {
        chosen.add(file);
    }

    /** Waits for a question, answers it, and returns it. */
    public Question answer(String label) {
        await(() -> session.questions().current() != null);
        Question question = session.questions().current();
        session.questions().answer(label);
        return question;
    }

    /** Waits until all background work is done and the frame shows every command. */
    public void settle() {
        await(() -> session.work().jobs().isEmpty());
        AtomicBoolean written = new AtomicBoolean();
        session.work().writeQuietly(() -> true, written::set, failure -> {});
        await(() -> written.get()
                && session.work().jobs().isEmpty()
                && session.playback().isCaughtUp());
    }

    public void await(BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - start).as("time waited").isLessThan(PATIENCE_NANOS);
            try {
                Optional.ofNullable(windowThread.poll(1, TimeUnit.MILLISECONDS)).ifPresent(Runnable::run);
            } catch (InterruptedException interrupted) {
                throw new AssertionError(interrupted);
            }
            session.feed().pull();
        }
    }

    @Override
    public void close() {
        session.playback().close();
        session.work().close();
    }
}
