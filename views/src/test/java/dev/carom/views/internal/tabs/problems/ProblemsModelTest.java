package dev.carom.views.internal.tabs.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.LeakTest;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.SessionFixture;
import dev.carom.views.internal.viewport.camera.Camera;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemsModelTest {
    @TempDir
    private Path folder;

    private SessionFixture fixture;

    @BeforeEach
    void open() {
        fixture = new SessionFixture(folder);
    }

    @AfterEach
    void close() {
        fixture.close();
    }

    private static SceneEntry ball(String name, double y) {
        return SceneEntry.of(name, LocalTransform.at(5, y, 5), new PhysicsRadius(0.5));
    }

    @Test
    void theCheckFollowsEditsAndUndoAndAnswersOnlyForTheLatest() {
        LiveCheck check = new LiveCheck(fixture.session);
        fixture.show(SessionFixture.ballsOverFloor());
        fixture.await(() -> !check.checking().get());
        assertThat(check.problems().get()).isEmpty();

        fixture.session.document().edit("Add", scene -> scene.add(ball("sunk", 0)));
        fixture.await(() -> !check.checking().get());
        assertThat(check.problems().get()).singleElement().satisfies(problem -> {
            assertThat(problem.code()).isEqualTo("starts-overlapping");
            assertThat(problem.entities()).containsExactly("sunk", "floor");
        });

        fixture.session.document().edit("Add", scene -> scene.add(ball("deeper", -0.2)));
        fixture.session.document().undo();
        fixture.session.document().undo();
        fixture.await(() -> !check.checking().get());
        assertThat(check.problems().get()).isEmpty();
    }

    @Test
    void aFloorWithoutWallsLeaksAtItsEdgeAndTheReportAgesWithAnEdit() {
        LeakTestRunner runner = new LeakTestRunner(fixture.session);
        fixture.show(SessionFixture.ballsOverFloor());
        assertThat(runner.set("40", true, (test, balls) -> test.withBalls(balls.intValue())))
                .isEmpty();
        runner.start();
        fixture.await(() -> runner.result().get().isPresent());

        assertThat(runner.running().get()).isFalse();
        assertThat(runner.leaks())
                .isNotEmpty()
                .allSatisfy(leak -> assertThat(Math.max(
                                Math.abs(leak.where().x()),
                                Math.abs(leak.where().z())))
                        .isCloseTo(10, within(1.0)));
        assertThat(runner.summary()).endsWith(" of 40 balls fell out");
        fixture.session.document().edit("Add", scene -> scene.add(ball("new", 4)));
        assertThat(runner.summary()).endsWith("before the last edit");
        fixture.show(Scene.EMPTY);
        assertThat(runner.leaks()).isEmpty();
    }

    @Test
    void aCancelledTestLeavesNoReportAndABadSettingIsRefused() {
        LeakTestRunner runner = new LeakTestRunner(fixture.session);
        fixture.show(SessionFixture.ballsOverFloor());
        assertThat(runner.set("0", false, LeakTest::withRadius))
                .get()
                .asString()
                .contains("a radius from 0.001 to 100 m");
        assertThat(runner.set("wide", false, LeakTest::withRadius))
                .get()
                .asString()
                .contains("not a number");
        assertThat(runner.test()).isEqualTo(LeakTest.DEFAULT);

        runner.start();
        fixture.session.work().cancel(fixture.session.work().jobs().get(0));
        fixture.settle();
        assertThat(runner.running().get()).isFalse();
        assertThat(runner.result().get()).isEmpty();
    }

    @Test
    void theCameraGoesRoundAWallAndComesCloserInASmallRoom() {
        Camera camera = Camera.DEFAULT;
        assertThat(ClearViewpoint.on(Vec3.ZERO, camera, ray -> Double.POSITIVE_INFINITY))
                .isEqualTo(camera);
        Camera round =
                ClearViewpoint.on(Vec3.ZERO, camera, ray -> ray.direction().z() > 0 ? 1 : Double.POSITIVE_INFINITY);
        assertThat(round.eye().z()).isNegative();
        assertThat(ClearViewpoint.on(Vec3.ZERO, camera, ray -> 3).eye().length())
                .isBetween(2.0, 3.3);
    }

    @Test
    void aHugeCulpritIsLeftOutOfTheFramingSoThatThePlaceCanBeSeen() {
        Optional<Vec3> place = Optional.of(new Vec3(40, 0, 0));
        Aabb floor = Aabb.around(Vec3.ZERO, new Vec3(50, 1, 50));
        Aabb crate = Aabb.around(new Vec3(43, 0, 0), Vec3.all(3));

        assertThat(ProblemMarkers.nearby(place, Optional.of(floor))
                        .orElseThrow()
                        .contains(Vec3.ZERO))
                .isFalse();
        assertThat(ProblemMarkers.nearby(place, Optional.of(crate))
                        .orElseThrow()
                        .contains(new Vec3(45.9, 0, 0)))
                .isTrue();
    }
}
