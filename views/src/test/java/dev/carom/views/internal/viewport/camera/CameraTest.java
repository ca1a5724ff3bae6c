package dev.carom.views.internal.viewport.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class CameraTest {
    private static final Vec3 POINT = new Vec3(3, -1, 2);

    private static List<Camera> cameras() {
        Camera slanted = Camera.DEFAULT.withTarget(new Vec3(1, 2, 3), 25);
        return List.of(slanted, slanted.withOrthographic(true), slanted.from(Side.TOP), slanted.orbit(900, -200));
    }

    private static Pixel pixelOf(Camera camera, Vec3 point) {
        return camera.project(point).orElseThrow();
    }

    @Test
    void theRayThroughAPointsPixelPassesThroughThePoint() {
        for (Camera camera : cameras()) {
            Pixel pixel = pixelOf(camera, POINT);
            Ray ray = camera.ray(pixel.x(), pixel.y());
            assertThat(POINT.minus(ray.origin()).cross(ray.direction()).length())
                    .isLessThan(1e-9);
        }
    }

    @Test
    void theSideViewsAreRightHandedWithYUp() {
        Camera front = Camera.DEFAULT.from(Side.FRONT);
        assertThat(pixelOf(front, Vec3.X).x()).isGreaterThan(640);
        assertThat(pixelOf(front, Vec3.Y).y()).isLessThan(360);
        assertThat(front.eye().z()).isPositive();
        assertThat(pixelOf(Camera.DEFAULT.from(Side.SIDE), Vec3.Z).x()).isLessThan(640);
        assertThat(pixelOf(Camera.DEFAULT.from(Side.TOP), Vec3.Z).y()).isGreaterThan(360);
    }

    @Test
    void thePoseLooksAlongItsNegativeZ() {
        for (Camera camera : cameras()) {
            assertThat(camera.pose().toWorld(Vec3.Z.times(-25)).distanceTo(camera.target()))
                    .isLessThan(1e-9);
        }
    }

    @Test
    void zoomingKeepsThePointUnderThePointer() {
        for (Camera camera : cameras()) {
            Pixel before = pixelOf(camera, POINT);
            Camera nearer = camera.zoom(0.5, POINT);
            assertThat(distance(pixelOf(nearer, POINT), before)).isLessThan(1e-6);
            assertThat(nearer.metresPerPixel(POINT)).isCloseTo(camera.metresPerPixel(POINT) / 2, within(1e-9));
        }
    }

    @Test
    void panningDragsTheTargetWithThePointer() {
        for (Camera camera : cameras()) {
            assertThat(distance(pixelOf(camera.pan(30, -20), camera.target()), new Pixel(670, 340)))
                    .isLessThan(1e-6);
        }
    }

    @Test
    void lookingKeepsTheEyeAndOrbitingKeepsTheTarget() {
        Camera camera = cameras().get(0);
        assertThat(camera.look(80, 40).eye().distanceTo(camera.eye())).isLessThan(1e-9);
        assertThat(camera.orbit(80, 40).target()).isEqualTo(camera.target());
        assertThat(camera.orbit(0, 1e6).pitch()).isEqualTo(Math.PI / 2);
    }

    @Test
    void orbitingOutOfASideViewBringsPerspectiveBack() {
        assertThat(Camera.DEFAULT.from(Side.FRONT).orbit(5, 0).orthographic()).isFalse();
        assertThat(Camera.DEFAULT.withOrthographic(true).orbit(5, 0).orthographic())
                .isTrue();
    }

    @Test
    void aFramedBoxIsWhollyInViewAndFillsMuchOfIt() {
        Aabb box = new Aabb(new Vec3(-40, 0, -3), new Vec3(10, 25, 12));
        for (Camera start : cameras()) {
            for (Camera camera : List.of(start.frame(box), start.frame(List.of(box)))) {
                double widest = 0;
                for (int corner = 0; corner < 8; corner++) {
                    Vec3 signs = new Vec3((corner & 1) * 2 - 1, (corner & 2) - 1, (corner >> 2) * 2 - 1);
                    Pixel pixel =
                            pixelOf(camera, box.center().plus(box.halfExtents().times(signs)));
                    widest = Math.max(widest, Math.max(Math.abs(pixel.x() / 640 - 1), Math.abs(pixel.y() / 360 - 1)));
                }
                assertThat(widest).isBetween(0.7, 0.95);
            }
        }
    }

    @Test
    void whatIsBehindTheEyeHasNoPixel() {
        Camera camera = Camera.DEFAULT;
        assertThat(camera.project(camera.eye().minus(camera.forward()))).isEmpty();
    }

    private static double distance(Pixel one, Pixel other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y());
    }
}
