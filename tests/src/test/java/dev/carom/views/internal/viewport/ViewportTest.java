package dev.carom.views.internal.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.fixture.Fx;
import dev.carom.fixture.WindowTest;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Pixel;
import dev.carom.views.internal.viewport.draw.GraphicsDriver;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

/** The view in the real window: its pixels, and the pointer and keys that move its camera. */
class ViewportTest extends WindowTest {
    private static final Vec3 BALL = new Vec3(0, 1, 0);
    private static final Vec3 PADDLE = new Vec3(4, 1, 0);
    private static final Scene SCENE = Scene.of(
            SceneEntry.of(
                    "floor", LocalTransform.at(0, -0.5, 0), new PhysicsBox(new Vec3(7, 0.5, 5)), new WorldStatic()),
            SceneEntry.of("ball", LocalTransform.at(BALL), new PhysicsRadius(1)),
            SceneEntry.of("paddle", LocalTransform.at(PADDLE), PhysicsCapsule.DEFAULT, new PhysicsKinematicTag()));

    private static boolean hasHue(Color color, ColorRole role) {
        return color.getSaturation() > 0.3
                && Math.abs(color.getHue() - Palette.DARK.color(role).getHue()) < 16;
    }

    private long pixelsOf(ColorRole role) {
        Image image = viewImage();
        int width = (int) image.getWidth();
        // The legend and the compass use the same colours, and lie along the bottom and the top.
        return IntStream.range(100 * width, ((int) image.getHeight() - 60) * width)
                .filter(at -> hasHue(image.getPixelReader().getColor(at % width, at / width), role))
                .count();
    }

    private void change(Consumer<ViewOptions> change) {
        onFx(() -> change.accept(viewport().options()));
        settle();
    }

    private Camera camera() {
        return fx(viewport()::camera);
    }

    private void dragWith(MouseButton button) {
        Point2D start = screenOf(BALL);
        moveTo(start);
        robot.press(button);
        moveTo(start.add(30, 0));
        moveTo(start.add(60, 0));
        robot.release(button);
        settle();
    }

    @Test
    void javaFx3dDrawsEachKindInItsColourInBothThemes() {
        open(SCENE);
        assertThat(fx(() -> Platform.isSupported(ConditionalFeature.SCENE3D))).isTrue();
        assertThat(fx(() -> viewport().lookup("SubScene").isVisible())).isTrue();
        for (Palette palette : Palette.values()) {
            change(options -> options.palette().set(palette));
            assertThat(pixelAt(BALL.plus(new Vec3(0.4, 0.3, 0)))).matches(color -> hasHue(color, ColorRole.BODY));
            assertThat(pixelAt(PADDLE)).matches(color -> hasHue(color, ColorRole.KINEMATIC));
            assertThat(viewImage().getPixelReader().getColor(2, 2)).isEqualTo(palette.color(ColorRole.BACKGROUND));
        }
    }

    @Test
    void eachSwitchTakesItsOverlayAway() {
        open(SCENE);
        change(options -> options.shown(Overlay.GRID).set(false));
        change(options -> options.shown(Overlay.CONTACTS).set(false));
        Map.of(Overlay.NORMALS, ColorRole.CONTACT, Overlay.COLLIDERS, ColorRole.KINEMATIC)
                .forEach((overlay, role) -> {
                    assertThat(pixelsOf(role)).as("%s on", overlay).isGreaterThan(10);
                    change(options -> options.shown(overlay).set(false));
                    assertThat(pixelsOf(role)).as("%s off", overlay).isZero();
                });
        assertThat(pixelsOf(ColorRole.CELL)).isGreaterThan(100);
        change(options -> options.shown(Overlay.CELLS).set(false));
        assertThat(pixelsOf(ColorRole.CELL)).isZero();
    }

    @Test
    void aCrowdIsRasterizedAndSaysWhatItLeftOut() {
        open(Scene.of(SceneEntry.of(
                "crowd",
                LocalTransform.DEFAULT,
                Spawner.DEFAULT.withCount(20_000).withHalfExtents(Vec3.all(14)))));
        await("the crowd", () -> session().feed().frame().bodies().count > 0);
        settle();
        assertThat(fx(() -> viewport().lookup("SubScene").isVisible())).isFalse();
        assertThat(pixelsOf(ColorRole.BODY)).isGreaterThan(10_000);
        assertThat(find(".hud .notes", Label.class).getText()).matches("1,200 of [\\d,]+ cells, nearest first");
    }

    @Test
    void nothingIsDrawnWhileNothingChanges() {
        open(SCENE);
        Fx.awaitLayout();
        long pictures = fx(viewport()::pictureCount);
        for (int pulses = 0; pulses < 5; pulses++) {
            Fx.awaitLayout();
        }
        assertThat(fx(viewport()::pictureCount)).isEqualTo(pictures);
    }

    @Test
    void thePointerOrbitsPansAndZooms() {
        open(SCENE);
        Camera start = camera();
        dragWith(MouseButton.MIDDLE);
        assertThat(camera().yaw()).isLessThan(start.yaw() - 0.2);
        assertThat(camera().target()).isEqualTo(start.target());

        Point2D before = screenOf(start.target());
        robot.press(KeyCode.SHIFT);
        dragWith(MouseButton.SECONDARY);
        robot.release(KeyCode.SHIFT);
        assertThat(screenOf(start.target()).distance(before.add(60, 0))).isLessThan(1.5);

        Vec3 corner = new Vec3(-5, 0, 3);
        Point2D pointer = screenOf(corner);
        moveTo(pointer);
        robot.scroll(3, VerticalDirection.UP);
        await("the zoom", () -> viewport().camera().distance() < 0.8 * start.distance());
        assertThat(screenOf(corner).distance(pointer)).isLessThan(2);
    }

    @Test
    void theKeysFlyWhileTheRightButtonIsHeld() {
        open(SCENE);
        Camera start = camera();
        moveTo(screenOf(BALL));
        robot.press(MouseButton.SECONDARY).press(KeyCode.W);
        await("the flight", () -> viewport().camera().eye().minus(start.eye()).dot(start.forward()) > 4);
        robot.release(KeyCode.W).release(MouseButton.SECONDARY);
        assertThat(camera().forward()).isEqualTo(start.forward());
        assertThat(camera().target().y()).as("the target stops at the floor").isGreaterThan(-0.01);
    }

    @Test
    void referenceArtIsDrawnAndPicked() {
        List<Vec3> corners = List.of(new Vec3(-3, 1, 0), new Vec3(3, 1, 0), new Vec3(0, 5, 0));
        open(Scene.of(SceneEntry.of(
                "statue", LocalTransform.DEFAULT, new ReferenceArt(corners, List.of(new Triangle(0, 1, 2))))));
        Vec3 middle = new Vec3(0, 2.5, 0);
        assertThat(pixelAt(middle).getBrightness()).isGreaterThan(0.25);
        Pixel pixel = camera().project(middle).orElseThrow();
        assertThat(fx(() -> viewport()
                        .pick(pixel.x(), pixel.y())
                        .map(pick -> session().feed().frame().names().of(pick.id()))))
                .contains("statue");
    }

    @Test
    void without3dTheViewSaysHowToMendItAndStillDraws() {
        Frame frame = Targets.frameAt(SCENE, 0, FrameRequest.NOTHING);
        Viewport view = fx(() -> new Viewport(new ViewOptions(), GraphicsDriver.NONE));
        onFx(() -> {
            new javafx.scene.Scene(view, 640, 480).getRoot().resize(640, 480);
            view.show(frame);
        });
        await("the picture", view::isSettled);
        Image image = fx(() -> view.snapshot(null, null));
        Pixel ball = fx(() -> view.camera().project(BALL).orElseThrow());
        assertThat(image.getPixelReader().getColor((int) ball.x(), (int) ball.y()))
                .matches(color -> hasHue(color, ColorRole.BODY));
        Label warning = fx(() -> (Label) view.lookup(".no-3d"));
        assertThat(warning.isVisible()).isTrue();
        assertThat(warning.getText()).contains("no 3D", "prism.forceGPU");
        onFx(view::close);
    }
}
