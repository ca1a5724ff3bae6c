package dev.carom.views.internal.viewport.pick;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.geometry.Plane;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.views.internal.viewport.TestFrame;
import dev.carom.views.internal.viewport.camera.Camera;
import org.junit.jupiter.api.Test;

class FramingTest {
    private final TestFrame world = new TestFrame();

    private void addBalls() {
        for (int ball = 0; ball < 25; ball++) {
            world.ball(new Vec3(ball % 5 * 2, 3, Math.floorDiv(ball, 5) * 2), 0.5);
        }
    }

    private double ballRadiusInPixels() {
        world.camera = world.camera.withSize(1280, 720);
        return 0.5 / new Framing(world.visibleScene()).opening().metresPerPixel(new Vec3(4, 3, 4));
    }

    @Test
    void aHugeFloorDoesNotMakeSpecksOfTheBalls() {
        addBalls();
        world.box(new Vec3(0, -1, 0), new Vec3(400, 1, 400));
        assertThat(ballRadiusInPixels()).isGreaterThan(15);
    }

    @Test
    void anEndlessPlaneDoesNotMakeSpecksOfTheBalls() {
        addBalls();
        world.solid(BodyType.SURFACE, new Plane(), Pose.IDENTITY, false);
        assertThat(ballRadiusInPixels()).isGreaterThan(15);
    }

    @Test
    void aBallThatFellOutOfTheWorldIsLeftOut() {
        addBalls();
        world.ball(new Vec3(0, -5000, 0), 0.5);
        world.ball(Vec3.all(Double.NaN), 0.5);
        assertThat(ballRadiusInPixels()).isGreaterThan(15);
    }

    @Test
    void aRoomOfOrdinarySizeIsShownWholeWithItsNearWallsAndCeilingOpen() {
        addBalls();
        world.room(15);
        world.camera = new Framing(world.visibleScene()).opening();
        VisibleScene visibleScene = world.visibleScene();
        // In the order +X, −X, ceiling, floor, +Z, −Z, seen from above +X and +Z.
        assertThat(visibleScene.drawables().stream().map(visibleScene::drawStyleOf))
                .containsExactly(
                        DrawStyle.OPEN,
                        DrawStyle.SOLID,
                        DrawStyle.OPEN,
                        DrawStyle.SOLID,
                        DrawStyle.OPEN,
                        DrawStyle.SOLID);
        assertThat(Framing.around(new Framing(visibleScene).everything()).halfExtents())
                .isEqualTo(Vec3.all(16));
    }

    @Test
    void aFloorStaysSolidWhenTheTargetSinksBelowIt() {
        world.box(new Vec3(0, -1, 0), new Vec3(20, 1, 20));
        world.camera = Camera.DEFAULT.withTarget(new Vec3(0, -5, 0), 40);
        assertThat(world.visibleScene()
                        .drawStyleOf(world.visibleScene().drawables().get(0)))
                .isEqualTo(DrawStyle.SOLID);
    }
}
