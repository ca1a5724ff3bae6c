package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SceneTargetTest {
    static Frame await(Target target, Predicate<Frame> wanted) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (System.nanoTime() < deadline) {
            Optional<Frame> frame = target.takeFrame().filter(wanted);
            if (frame.isPresent()) {
                return frame.get();
            }
            LockSupport.parkNanos(200_000);
        }
        throw new AssertionError("No such frame came");
    }

    private static Frame obey(Target target, Command... commands) {
        long last = Arrays.stream(commands).mapToLong(target::send).reduce(0, Math::max);
        return await(
                target,
                frame -> frame.status().lastCommand() >= last && frame.status().mode() != RunStatus.Mode.SEEKING);
    }

    private static Command[] steps(int count) {
        return Collections.nCopies(count, Command.Transport.STEP).toArray(Command[]::new);
    }

    @Test
    void inEditModeTheWorldFollowsTheDocumentAndOnlyDetects() {
        Scene scene = Scenes.drop();
        try (Target target = Targets.scene(scene)) {
            target.want(FrameRequest.EVERYTHING);
            Frame before = await(target, frame -> frame.cells().count > 0);
            Frame after =
                    obey(target, new Command.Follow(scene.update(2, ball -> ball.with(LocalTransform.at(0, 0.3, 0)))));

            assertThat(after.status().mode()).isEqualTo(RunStatus.Mode.EDITING);
            assertThat(List.of(before.contacts().count, after.contacts().count)).containsExactly(0, 1);
            assertThat(after.contacts().depths[0]).isCloseTo(0.2f, within(1e-5f));
            assertThat(after.statics()).hasSize(1).isSameAs(before.statics());
            assertThat(after.entries().colliderOf(2)).hasValue(after.bodies().id(0));
        }
    }

    @Test
    void playingAnEditedDocumentEqualsLoadingIt() {
        Scene edited = Scenes.heap(8).remove(4).add(Scenes.ball("late", 0.2, 6, 0));
        try (Target target = Targets.scene(Scenes.heap(8))) {
            obey(target, new Command.Follow(edited));
            FrameBodies played = obey(target, steps(90)).bodies();
            FrameBodies loaded =
                    Targets.frameAt(edited, 90, FrameRequest.NOTHING).bodies();
            assertThat(Arrays.copyOf(played.positions, 3 * played.count))
                    .isEqualTo(Arrays.copyOf(loaded.positions, 3 * loaded.count));
        }
    }

    @Test
    void aColliderAddedWhilePlayingGoesBackInTimeAndStopDropsIt() {
        Scene scene = Scenes.drop();
        Scene withShelf = scene.add(
                SceneEntry.of("shelf", LocalTransform.at(0, 2, 0), new PhysicsBox(Vec3.all(0.5)), new WorldStatic()));
        try (Target target = Targets.scene(scene)) {
            obey(target, steps(10));
            obey(target, new Command.Follow(withShelf));
            assertThat(obey(target, steps(80)).bodies().position(0).y()).isCloseTo(3, within(0.01));

            Frame early = obey(target, new Command.Seek(5));
            assertThat(early.statics()).hasSize(1);
            assertThat(early.entries().colliderOf(3)).isEmpty();
            assertThat(obey(target, new Command.Seek(90)).entries().colliderOf(3))
                    .isPresent();

            Frame stopped = obey(target, Command.Transport.STOP);
            assertThat(stopped.statics()).hasSize(1);
            assertThat(stopped.bodies().position(0).y()).isEqualTo(5);
        }
    }

    @Test
    void playsByItselfUntilABreakpoint() {
        try (Target target = Targets.scene(Scenes.drop())) {
            obey(target, new Command.SetBreakpoints(List.of(Condition.parse("begin"))), new Command.Speed(16));
            target.send(Command.Transport.PLAY);
            assertThat(await(target, frame -> !frame.status().notice().isEmpty())
                            .tick())
                    .isEqualTo(Scenes.LANDING_TICK);
        }
    }

    @Test
    void closingDropsTheWalksThatAreWaiting() throws InterruptedException {
        Target target = Targets.scene(Scenes.heap(30));
        Thread thread = target.read(unused -> Thread.currentThread()).join();
        obey(target, steps(200));
        CountDownLatch closed = new CountDownLatch(1);
        CompletableFuture<Boolean> held = target.read(unused -> awaitQuietly(closed));
        CompletableFuture<List<Finding>> search = target.ask().search(Condition.parse("nan"));
        target.send(new Command.Seek(150));
        target.close();
        closed.countDown();

        thread.join(60_000);
        assertThat(thread.isAlive()).isFalse();
        assertThat(held).isDone();
        assertThat(search).isCancelled();
    }

    private static boolean awaitQuietly(CountDownLatch latch) {
        try {
            return latch.await(60, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void closingEndsTheThreadAndCancelsWhatIsAsked() throws InterruptedException {
        Target target = Targets.scene(Scenes.drop());
        Thread thread = target.read(unused -> Thread.currentThread()).join();
        target.send(Command.Transport.PLAY);
        target.close();

        thread.join(60_000);
        assertThat(thread.isAlive()).isFalse();
        assertThat(target.read(World::tick)).isCancelled();
    }

    @Test
    void aTakenFrameStaysWholeUntilTwoNewerOnesWereTaken() {
        try (Game game = new Game(Scenes.drop())) {
            Frame held = game.step(1);
            Vec3 position = held.bodies().position(0);
            game.step(1);
            for (int tick = 0; tick < 5; tick++) {
                game.window.send(Command.Transport.STEP);
                game.debugger.pump();
            }
            assertThat(held.bodies().position(0)).isEqualTo(position);
            assertThat(game.window.takeFrame()).map(Frame::tick).hasValue(7L);
        }
    }

    private static double[] positions(Frame frame) {
        return Arrays.copyOf(frame.bodies().positions, 3 * frame.bodies().count);
    }

    @Test
    void inALargeSceneEachStepBackShowsItsTickAndTheWorldFollowsWhenItIsNeeded() {
        Scene scene = Scenes.heap(1400);
        try (Target target = Targets.scene(scene)) {
            target.want(FrameRequest.EVERYTHING);
            List<double[]> seen = Stream.generate(() -> positions(obey(target, Command.Transport.STEP)))
                    .limit(20)
                    .toList();
            for (int tick = 19; tick >= 3; tick--) {
                Frame frame = obey(target, Command.Transport.STEP_BACK);
                assertThat(frame.tick()).isEqualTo(tick);
                assertThat(positions(frame)).isEqualTo(seen.get(tick - 1));
            }
            assertThat(positions(obey(target, Command.Transport.STEP))).isEqualTo(seen.get(3));

            obey(target, new Command.Seek(20), Command.Transport.STEP_BACK);
            Frame frame = obey(target, Command.Transport.STEP_BACK, Command.Transport.STEP_BACK);
            ColliderId ball = frame.bodies().id(frame.bodies().count - 1);
            assertThat(target.read(world -> world.get(ball.entity(), LocalTransform.class))
                            .join()
                            .position()
                            .y())
                    .isCloseTo(frame.bodies().position(frame.bodies().count - 1).y(), within(1e-5));
        }
    }

    @Test
    void inALargeSceneAnEditAfterStepsBackIsMadeAtTheTickInView() {
        try (Target target = Targets.scene(Scenes.heap(1400))) {
            FrameBodies bodies = obey(target, steps(12)).bodies();
            ColliderId ball = bodies.id(0);
            obey(target, Command.Transport.STEP_BACK);
            obey(target, Command.Transport.STEP_BACK);
            Frame edited = obey(target, new Command.SetComponent(ball, LocalTransform.at(40, 30, 0)));

            assertThat(edited.tick()).isEqualTo(10);
            assertThat(edited.solid(ball).orElseThrow().pose().position()).isEqualTo(new Vec3(40, 30, 0));
            assertThat(obey(target, Command.Transport.STEP_BACK)
                            .solid(ball)
                            .orElseThrow()
                            .pose()
                            .position()
                            .x())
                    .isLessThan(5);
        }
    }

    @Test
    void draggingOneStaticLeavesTheOthersAsTheyWere() {
        Scene scene = Scene.EMPTY.addAll(IntStream.range(0, 9)
                .mapToObj(at -> SceneEntry.of(
                        "box " + at, LocalTransform.at(3 * at, 0, 0), new PhysicsBox(Vec3.all(1)), new WorldStatic()))
                .toList());
        try (Target target = Targets.scene(scene)) {
            List<PosedCollider> before = obey(target, new Command.Follow(scene)).statics();
            for (int id : List.of(5, 5, 1, 9)) {
                scene = scene.update(id, box -> box.movedBy(Vec3.Y));
                List<PosedCollider> after =
                        obey(target, new Command.Follow(scene)).statics();

                assertThat(after)
                        .isEqualTo(
                                Targets.frameAt(scene, 0, FrameRequest.NOTHING).statics());
                assertThat(after.get(3)).isSameAs(before.get(3));
            }
        }
    }
}
